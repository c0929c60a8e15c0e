import { t } from '#contract/messages.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import type { Plan, Renewal } from '#contract/plans.ts';

/** '$8 a month', or '$20' for a pass. */
export function priceInWords({ renews, ...money }: Money & { renews?: Renewal }): string {
  const price = formatMoney(money);
  if (!renews) return price;
  return renews === 'year' ? t('{price} a year', { price }) : t('{price} a month', { price });
}

/** What stands beside a price that is set large. */
export function rhythmOf(renews: Renewal): string {
  return renews === 'year' ? t('a year') : t('a month');
}

/** Which kinds of plan a paper sells, for sentences that speak of them all. */
export function rangeOf(plans: Plan[]): 'passes' | 'subscriptions' | 'both' {
  if (!plans.some(({ renews }) => renews)) return 'passes';
  return plans.every(({ renews }) => renews) ? 'subscriptions' : 'both';
}
