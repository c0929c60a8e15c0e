import type { SubscriberMonth } from '#contract/calls/growth.ts';
import { type Money, sumByCurrency } from '#contract/money.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { monthsShown } from '#server/features/billing/passes/revenue.ts';
import { addMonths, calendarMonth, startOfMonth } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { type Payer, payersSince, yearlyRateAt } from './payers.ts';

/** Read from subscriptions and their invoices, so no counter can disagree with them. */
export async function subscribersByMonth(db: Database, now: Date): Promise<SubscriberMonth[]> {
  const { timeZone } = await readSettings(db);
  const first = addMonths(calendarMonth(now, timeZone), 1 - monthsShown);
  const payers = await payersSince(db, startOfMonth(first, timeZone));
  const months: SubscriberMonth[] = [];
  for (let index = 0; index < monthsShown; index++) {
    const month = addMonths(first, index);
    const [from, to] = [startOfMonth(month, timeZone), startOfMonth(addMonths(month, 1), timeZone)];
    const begun = payers.filter(({ paysSince }) => paysSince < to);
    if (begun.length > 0) months.unshift({ month, ...figuresOf(begun, from, to) });
  }
  return months;
}

function figuresOf(begun: Payer[], from: string, to: string): Omit<SubscriberMonth, 'month'> {
  const subscribers = begun.filter(({ isSupporter }) => !isSupporter);
  const arrived = subscribers.filter(({ paysSince }) => paysSince >= from);
  const movedIn = arrived.filter(({ hasMovedIn }) => hasMovedIn).length;
  const staying = begun.filter(({ endedAt }) => !endedAt || endedAt >= to);
  const supporters = staying.filter(({ isSupporter }) => isSupporter).length;
  return {
    new: arrived.length - movedIn,
    movedIn,
    lost: subscribers.filter(({ endedAt }) => endedAt && endedAt >= from && endedAt < to).length,
    subscribers: staying.length - supporters,
    supporters,
    recurring: sumByCurrency(staying.map((payer) => yearlyRateAt(payer, to))).map(twelfthOf),
  };
}

/** Taken of the sum, so that it is rounded once. */
function twelfthOf({ amount, currency }: Money): Money {
  return { amount: Math.round(amount / 12), currency };
}
