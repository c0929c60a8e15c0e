import { clsx } from 'clsx';
import { Check } from 'lucide-react';
import type { ReactNode } from 'react';
import { localName } from '#contract/local-name.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { periodAsTitle } from '#contract/pass-length.ts';
import type { Plan } from '#contract/plans.ts';
import { rhythmOf } from '#contract/rhythms.ts';
import { conditionsOf } from '#web/features/billing/offers/offer-wording.ts';
import { Badge } from '#web/ui/badge.tsx';

interface PlanCardsProps {
  plans: Plan[];
  /** The button at the foot of a card. */
  action?: (plan: Plan) => ReactNode;
}

export function isPremiumPlan(plan: Plan): boolean {
  return plan.tier === 'Premium';
}

/** Passes and subscriptions have a row each, and the first plan's kind leads. */
export function PlanCards({ plans, action }: PlanCardsProps): ReactNode {
  const isLeading = ({ renews }: Plan): boolean => !renews === !plans[0]?.renews;
  const others = plans.filter((plan) => !isLeading(plan));
  return (
    <div className="grid gap-4 md:gap-6">
      <CardRow plans={plans.filter(isLeading)} action={action} />
      {others.length > 0 && <CardRow plans={others} action={action} />}
    </div>
  );
}

function CardRow({ plans, action }: PlanCardsProps): ReactNode {
  const hasLongPrice = plans.some((plan) => formatMoney(plan).length > 6);
  return (
    <ul
      className={clsx(
        'grid gap-4 md:gap-0',
        plans.length % 3 === 0 || plans.length === 5 ? 'md:grid-cols-3' : 'md:grid-cols-2',
      )}
    >
      {plans.map((plan) => (
        <li
          key={plan.value}
          className={clsx(
            'flex min-w-0 flex-col p-5 md:-me-px md:-mb-px lg:p-7',
            isPremiumPlan(plan) ? 'relative border-2 border-premium bg-raised' : 'border',
          )}
        >
          <div className="flex flex-wrap items-center justify-between gap-2">
            <h3 className="headline text-xl">
              <bdi>{localName(plan.label)}</bdi>
            </h3>
            <Badge tone={isPremiumPlan(plan) ? 'premium' : 'neutral'}>{localName(plan.tier)}</Badge>
          </div>
          <p className="mt-5">
            <span className={clsx('headline font-medium', hasLongPrice ? 'text-3xl' : 'text-5xl')}>
              {formatMoney(plan)}
            </span>{' '}
            <span className="small-print ms-1">
              {plan.renews
                ? rhythmOf(plan.renews)
                : t('for {period}', { period: periodAsTitle(plan.minutes) })}
            </span>
          </p>
          <p className="small-print mt-1 wrap-anywhere empty:hidden">{conditionsOf(plan)}</p>
          <ul className="mt-3 grow space-y-2 border-t pt-4 text-sm">
            {plan.features.map((feature) => (
              <li key={feature} className="flex items-center gap-2">
                <Check size={16} className="flex-none text-accent" /> {localName(feature)}
              </li>
            ))}
          </ul>
          {action && <div className="mt-6 grid">{action(plan)}</div>}
        </li>
      ))}
    </ul>
  );
}
