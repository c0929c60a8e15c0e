import { Command } from 'commander';
import { payersAtPrice } from '#contract/adoption.ts';
import type { AdoptionReport } from '#contract/calls/adoption.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { dataOption, type Flags, withSite } from './open-site.ts';
import { showProgress } from './show-progress.ts';
import { withUntouchedSite } from './untouched-site.ts';

type AdoptFlags = Flags & { dryRun?: boolean; json?: boolean };

export function adoptCommand(): Command {
  return new Command('adopt')
    .description(
      "Adopt imported readers' Stripe subscriptions, at their old prices. Nobody is charged or mailed.",
    )
    .addOption(dataOption())
    .option('--dry-run', 'ask Stripe and report what would happen, but write nothing')
    .option('--json', 'print the report as JSON')
    .action(({ dryRun: isDry = false, json, ...flags }: AdoptFlags) =>
      (isDry ? withUntouchedSite : withSite)(flags, async (platform) => {
        const { openGateway } = await import('#server/features/billing/passes/open-gateway.ts');
        const { adoptAll } = await import('#server/features/billing/adoption/adopt-payers.ts');
        const { gateway } = await openGateway(platform, undefined);
        if (!gateway) {
          throw new OperatorError(
            'Set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET for the Stripe account that the old site used.',
          );
        }
        const progress = showProgress();
        const onProgress = (done: number): void => progress.show({ stage: 'Asking Stripe', done });
        const { report, failure } = await adoptAll(platform, gateway, { isDry, onProgress }).finally(
          progress.end,
        );
        if (failure) {
          throw new OperatorError(
            `${failure} ${report.adopted} of ${report.payers} paying readers are adopted so far; run this again to go on.`,
          );
        }
        console.log(json ? JSON.stringify(report, null, 2) : inWords(report, isDry));
      }),
    );
}

function inWords(report: AdoptionReport, isDry: boolean): string {
  const { payers, adopted, ready, notAdopted, withoutAccess, prices, warnings, attention } = report;
  if (payers === 0)
    return 'No import has named a paying reader. Import the members file first, even if you did so with an earlier release.';
  const people = attention.map(({ email, reason, accessEndsAt }) =>
    [
      `${email}: ${reason}`,
      ...(accessEndsAt ? [`They can read until ${accessEndsAt.slice(0, 10)}.`] : []),
    ].join(' '),
  );
  return [
    ...people,
    ...(people.length > 0 ? [''] : []),
    ...(isDry ? ['This was a dry run, and nothing was written.', `To adopt: ${ready}`] : []),
    `Adopted: ${adopted} of ${payers}`,
    `Not adopted: ${notAdopted}, of whom ${withoutAccess} without access`,
    ...(prices.length > 0 ? [`Prices: ${prices.map(payersAtPrice).join('; ')}`] : []),
    ...warnings,
  ].join('\n');
}
