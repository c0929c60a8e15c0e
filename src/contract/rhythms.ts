import { t } from './messages.ts';
import { formatMoney, type Money } from './money.ts';
import type { Renewal } from './plans.ts';

type Unit = 'D' | 'W' | 'M' | 'Y';

/** How often a subscription is charged. An adopted one may have any interval, as an ISO 8601 duration such as P3M. */
export type Rhythm = Renewal | `P${number}${Unit}`;

export function intervalOf(rhythm: Rhythm): { count: number; unit: Unit } {
  if (rhythm === 'month' || rhythm === 'year') return { count: 1, unit: rhythm === 'year' ? 'Y' : 'M' };
  return { count: Number(rhythm.slice(1, -1)), unit: rhythm.slice(-1) as Unit };
}

/** What stands beside a price that is set large. */
export function rhythmOf(rhythm: Rhythm): string {
  return t(
    '{unit, select, D {{count, plural, one {a day} other {every # days}}} W {{count, plural, one {a week} other {every # weeks}}} M {{count, plural, one {a month} other {every # months}}} other {{count, plural, one {a year} other {every # years}}}}',
    intervalOf(rhythm),
  );
}

/** '$8 a month', or '$20' for a pass. */
export function priceInWords({ renews, ...money }: Money & { renews?: Rhythm }): string {
  const price = formatMoney(money);
  return renews ? t('{price} {rhythm}', { price, rhythm: rhythmOf(renews) }) : price;
}
