import type { Selectable } from 'kysely';
import type { Finding, Obstacle } from '#contract/adoption.ts';
import { canonicalAddress } from '#contract/email-address.ts';
import { graceDays } from '#contract/subscriptions.ts';
import { type PaymentGateway, UnknownIntent } from '#server/features/billing/passes/gateway.ts';
import type { SubscriptionReport } from '#server/features/billing/passes/subscription-gateway.ts';
import {
  type Adoption as Verdict,
  adoptSubscription,
  foreseeAdoption,
} from '#server/features/billing/subscriptions/adopt-subscription.ts';
import { isLive } from '#server/features/billing/subscriptions/standing.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';

export type Payer = Selectable<Tables['importedPayers']>;
export type Outcome = Pick<Payer, 'amount' | 'currency' | 'renews' | 'hasFee' | 'hasSeveral'> & {
  finding: Finding;
};

/** Of a payer's subscriptions, the one with the first of these verdicts counts. */
const findings: Record<Verdict, Finding> = {
  known: 'adopted',
  adopted: 'adopted',
  'has-another': 'subscribedHere',
  taken: 'taken',
  'unusual-interval': 'unsupported',
  'not-live': 'ended',
};
const awaitsPayment = ['unpaid', 'paused', 'incomplete'];
const verdicts = Object.keys(findings) as Verdict[];

/** It only ever reads from the gateway, and throws when that cannot be reached. A dry run leaves out the write. */
export async function adoptPayer(
  platform: Platform,
  gateway: PaymentGateway,
  payer: Payer,
  isDry: boolean,
): Promise<Outcome> {
  const { db, clock } = platform;
  // Whatever has become of an adopted subscription since is no matter of the move.
  const without = (obstacle: Finding): Outcome =>
    outcomeOf(payer.finding === 'adopted' ? 'adopted' : obstacle);
  const reports = await subscriptionsOf(gateway, payer).catch(asRefusal);
  if (!Array.isArray(reports)) return without(reports);

  const live = reports.filter(isLive);
  const best = await bestOf(db, payer.userId, live);
  if (!best)
    return without(reports.some(({ status }) => awaitsPayment.includes(status)) ? 'unpaid' : 'ended');
  const { report } = best;
  let { verdict } = best;
  if (verdict === 'adopted') {
    const obstacle = await obstacleOfAccount(db, payer);
    if (obstacle) return without(obstacle);
    if (!isDry) verdict = await adoptSubscription(platform, gateway, payer.userId, report);
  }
  if (findings[verdict] !== 'adopted') return without(findings[verdict]);
  if (payer.finding !== 'adopted' && !givesAccess(report, clock.now())) return outcomeOf('unpaid', report);
  return outcomeOf(isDry && verdict === 'adopted' ? 'ready' : 'adopted', report, live.length);
}

async function bestOf(
  db: Database,
  userId: string,
  reports: SubscriptionReport[],
): Promise<{ report: SubscriptionReport; verdict: Verdict } | undefined> {
  const foreseen = [];
  for (const report of reports) foreseen.push({ report, verdict: await foreseeAdoption(db, userId, report) });
  const rankOf = ({ report, verdict }: { report: SubscriptionReport; verdict: Verdict }): number =>
    2 * verdicts.indexOf(verdict) + Number(report.status === 'past_due');
  return foreseen.sort((a, b) => rankOf(a) - rankOf(b))[0];
}

function outcomeOf(finding: Finding, report?: SubscriptionReport, liveCount = 0): Outcome {
  return {
    finding,
    amount: report ? report.amount * report.quantity : null,
    currency: report?.currency ?? null,
    renews: report?.renews ?? null,
    hasFee: report?.feePercent ? 1 : 0,
    hasSeveral: liveCount > 1 ? 1 : 0,
  };
}

/** Substack's newer files name no customer, so Stripe is asked for the address. */
export async function subscriptionsOf(
  gateway: PaymentGateway,
  payer: Payer,
): Promise<SubscriptionReport[] | Obstacle> {
  try {
    if (payer.customerId) return await gateway.subscriptionsOf(payer.customerId);
    const reports: SubscriptionReport[] = [];
    let isKnown = false;
    for (const spelling of new Set([payer.email, canonicalAddress(payer.email)])) {
      for (const customerId of await gateway.customersAt(spelling)) {
        isKnown = true;
        reports.push(...(await gateway.subscriptionsOf(customerId)));
      }
    }
    return isKnown ? reports : 'noCustomer';
  } catch (error) {
    if (error instanceof UnknownIntent) return 'unknownCustomer';
    throw error;
  }
}

/** A refusal about one customer must not stop the run. */
function asRefusal(error: unknown): Obstacle {
  if (error instanceof Problem && error.status === 502) return 'refused';
  throw error;
}

/** A subscription opens its payer's card and invoices, so it must not go to a stranger who registered their address. */
export async function obstacleOfAccount(db: Database, payer: Payer): Promise<Obstacle | undefined> {
  if (!payer.isOwnAccount) {
    const proved = { id: payer.userId, email: canonicalAddress(payer.email), emailVerified: 1 } as const;
    const user = db
      .selectFrom('users')
      .select('id')
      .where((eb) => eb.and(proved));
    if (!(await user.executeTakeFirst())) return 'unverified';
  }
  if (!payer.customerId) return undefined;
  // Of two rows with one customer the first wins, also in a dry run.
  const earlier = db
    .selectFrom('importedPayers')
    .select('userId')
    .where('customerId', '=', payer.customerId)
    .where('userId', '<', payer.userId);
  return (await earlier.executeTakeFirst()) ? 'taken' : undefined;
}

function givesAccess({ status, isPeriodPaid, periodStartsAt }: SubscriptionReport, now: Date): boolean {
  const isCovered = status === 'trialing' || (status === 'active' && isPeriodPaid);
  return isCovered || instantAfter(periodStartsAt, graceDays * day) > now.toISOString();
}
