import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import { periodInWords } from '#contract/pass-length.ts';
import type { Plan } from '#contract/plans.ts';
import { type Rhythm, rhythmOf } from '#contract/rhythms.ts';

type Sold = Pick<Plan, 'tier' | 'label' | 'minutes' | 'amount' | 'currency' | 'renews'>;

/** What is bought and what it costs, set like a bill. */
export function PlanSummary({ plan }: { plan: Sold }): ReactNode {
  return (
    <section
      aria-label={plan.renews ? t('Your subscription') : t('Your pass')}
      className="border-t-2 border-b border-t-ink py-4"
    >
      <div className="flex items-baseline justify-between gap-4">
        <div>
          <p className="eyebrow mb-1.5 text-muted">{localName(plan.tier)}</p>
          <h2 className="headline text-2xl">
            <bdi>{localName(plan.label)}</bdi>
          </h2>
        </div>
        <LargePrice {...plan} />
      </div>
      <p className="teaser mt-3">
        {plan.renews
          ? t(
              'Every premium article. It renews {renews, select, year {each year} other {each month}} until you cancel, which you can do at any time.',
              { renews: plan.renews },
            )
          : t('Every premium article for {period}. You pay once, and nothing renews by itself.', {
              period: periodInWords(plan.minutes),
            })}
      </p>
    </section>
  );
}

export function LargePrice({ renews, amount, currency }: Money & { renews?: Rhythm }): ReactNode {
  return (
    <p className="flex-none self-end">
      <span className="headline text-4xl font-medium">{formatMoney({ amount, currency })}</span>{' '}
      {renews && <span className="small-print ms-0.5">{rhythmOf(renews)}</span>}
    </p>
  );
}
