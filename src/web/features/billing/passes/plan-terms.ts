import type { Plan } from '#contract/plans.ts';

/** Which kinds of plan a paper sells, for sentences that speak of them all. */
export function rangeOf(plans: Plan[]): 'passes' | 'subscriptions' | 'both' {
  if (!plans.some(({ renews }) => renews)) return 'passes';
  return plans.every(({ renews }) => renews) ? 'subscriptions' : 'both';
}
