import { lengthOf } from '#contract/pass-length.ts';
import { defaultPlans } from '#contract/plans.ts';

/** The body of `PUT /plans`: the default plans, each with the changes given under its value. */
export function priceList({ currency = 'usd', ...changes } = {}) {
  const plans = defaultPlans.map((plan) => ({ ...plan, ...lengthOf(plan.minutes), ...changes[plan.value] }));
  return { currency, plans };
}
