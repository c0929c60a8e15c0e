import type { ReactNode } from 'react';
import type { Adoption } from '#contract/calls/adoption.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { AdoptionReport } from './adoption-report.tsx';
import { useAdoption } from './use-adoption.ts';

type Run = NonNullable<Adoption['run']>;

export function AdoptionDesk({ loaded }: { loaded: Adoption }): ReactNode {
  const { adoption, show, isOutOfTouch } = useAdoption(loaded);
  const { run, warnings, unchecked } = adoption;
  const { gateway } = useSite();
  const isRunning = run?.state === 'running';
  const isDryRunNext = unchecked > 0 && (!run || run.isDryRun || run.state === 'done');
  const start = (isDryRun: boolean) => () => api('PUT /adoption/run', { body: { isDryRun } }).then(show);
  return (
    <>
      {warnings.length > 0 && (
        <Notice kind="pending">
          {warnings.map((warning) => (
            <p key={warning} className="not-first:mt-1">
              {warning}
            </p>
          ))}
        </Notice>
      )}
      {isRunning && (
        <Notice
          title={run.isDryRun ? t('Dry run under way') : t('Adopting subscriptions')}
          action={
            <ActionButton action={() => api('DELETE /adoption/run').then(show)}>{t('Stop')}</ActionButton>
          }
        >
          {joinSentences(
            t('Checked at Stripe: {done, number} of {total, number}.', {
              done: run.done,
              total: Math.max(run.done, run.total),
            }),
            isOutOfTouch
              ? t('The server is not answering. Still trying.')
              : t('It carries on if you leave this page.'),
          )}
        </Notice>
      )}
      {run && !isRunning && <LastRun run={run} />}
      {!isRunning && <AdoptionReport adoption={adoption} />}
      {!gateway && (
        <Notice>
          {t(
            'To adopt them, set STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY and STRIPE_WEBHOOK_SECRET for the Stripe account that the old site used, and restart.',
          )}
        </Notice>
      )}
      {gateway && !isRunning && (
        <div className="flex flex-wrap gap-2">
          <ActionButton size="regular" variant={isDryRunNext ? 'primary' : 'secondary'} action={start(true)}>
            {t('Check with a dry run')}
          </ActionButton>
          <ActionButton size="regular" variant={isDryRunNext ? 'secondary' : 'primary'} action={start(false)}>
            {t('Adopt subscriptions')}
          </ActionButton>
        </div>
      )}
    </>
  );
}

function LastRun({ run: { state, isDryRun, failure, touchedAt } }: { run: Run }): ReactNode {
  const time = `${useDates().withTime(touchedAt)}.`;
  if (state === 'stopped') {
    return (
      <Notice
        kind={failure ? 'error' : 'info'}
        title={isDryRun ? t('The dry run stopped') : t('Adoption stopped')}
      >
        {joinSentences(
          time,
          failure,
          isDryRun ? t('Run it again.') : t('Those adopted so far stay so. Adopt again to go on.'),
        )}
      </Notice>
    );
  }
  return (
    <Notice
      kind={isDryRun ? 'info' : 'success'}
      title={isDryRun ? t('Dry run of adoption finished') : t('Adoption finished')}
    >
      {joinSentences(time, isDryRun ? t('It changed nobody’s access.') : t('Nobody was charged or mailed.'))}
    </Notice>
  );
}
