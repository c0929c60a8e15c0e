import { DateTime } from 'luxon';
import type { SubscriptionStatus } from '#contract/subscriptions.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Discount, PaidInvoice, Price } from './subscription-gateway.ts';
import { declined } from './test-cards.ts';

/** How the test gateway keeps one subscription. The functions here change it in place, as Stripe Billing would. */
export interface Books {
  id: string;
  price: Required<Price>;
  trialDays: number;
  discount?: Discount;
  status: SubscriptionStatus;
  hasGoodCard: boolean;
  isRenewing: boolean;
  /** Until the checkout ends, when that was opened. */
  startedAt: string;
  trialEndsAt: string | null;
  /** Periods are counted from here, so that the 31st comes back after February. */
  anchor: string;
  periods: number;
  periodStartsAt: string;
  periodEndsAt: string;
  endedAt: string | null;
  credit: number;
  invoices: PaidInvoice[];
}

const checkoutLastsMs = day;
const givesUpAfterMs = 14 * day;

/** Does all that has fallen due. */
export function catchUp(books: Books, now: string): void {
  if (books.status === 'open' && instantAfter(books.startedAt, checkoutLastsMs) <= now) {
    books.status = 'incomplete_expired';
  }
  while ((books.status === 'active' || books.status === 'trialing') && books.periodEndsAt <= now) {
    if (books.isRenewing) {
      nextPeriod(books);
      collect(books, books.periodStartsAt);
    } else end(books, books.periodEndsAt);
  }
  const givesUpAt = instantAfter(books.periodStartsAt, givesUpAfterMs);
  if (books.status === 'past_due' && givesUpAt <= now) end(books, givesUpAt);
}

export function begin(books: Books, now: string): void {
  const anchor = instantAfter(now, books.trialDays * day);
  Object.assign(books, { startedAt: now, anchor, periodStartsAt: now, periodEndsAt: anchor });
  if (books.trialDays > 0) {
    books.status = 'trialing';
    books.trialEndsAt = anchor;
    return;
  }
  nextPeriod(books);
  if (!collect(books, now)) throw declined();
}

/** Charges for the present period. */
export function collect(books: Books, at: string): boolean {
  const isPaid = charge(books, costOf(books), books.periodStartsAt, at);
  books.status = isPaid ? 'active' : 'past_due';
  return isPaid;
}

/**
 * The unused time is credited. Another rhythm starts a new period, and the same one is charged for what is left.
 * False if the card fails.
 */
export function changePrice(books: Books, price: Required<Price>, now: string): boolean {
  const [start, finish] = [Date.parse(books.periodStartsAt), Date.parse(books.periodEndsAt)];
  const shareLeft = (finish - Date.parse(now)) / (finish - start);
  const unused = Math.round(costOf(books) * shareLeft);
  const keepsRhythm = price.renews === books.price.renews;
  if (price.plan !== books.price.plan) books.discount = undefined;
  books.price = price;
  if (books.status === 'trialing') return true;
  if (!keepsRhythm) {
    Object.assign(books, { anchor: now, periods: 0, periodEndsAt: now });
    nextPeriod(books);
  }
  const cost = Math.round(costOf(books) * (keepsRhythm ? shareLeft : 1));
  return charge(books, cost - unused, now, now);
}

export function nextAmountDue(books: Books): number {
  const next = { ...books };
  nextPeriod(next);
  return Math.max(costOf(next) - next.credit, 0);
}

export function end(books: Books, at: string): void {
  books.status = 'canceled';
  books.endedAt ??= at;
}

function nextPeriod(books: Books): void {
  books.periods++;
  books.periodStartsAt = books.periodEndsAt;
  books.periodEndsAt = monthsAfter(books.anchor, books.periods * (books.price.renews === 'year' ? 12 : 1));
}

function charge(books: Books, cost: number, periodStartsAt: string, paidAt: string): boolean {
  const amount = Math.max(cost - books.credit, 0);
  if (amount > 0 && !books.hasGoodCard) return false;
  books.credit += amount - cost;
  const name = `${books.id.replace('sub_', '')}_${books.invoices.length + 1}`;
  books.invoices.push({
    ...{ id: `in_${name}`, intentId: amount > 0 ? `pi_${name}` : null },
    ...{ amount, taxAmount: 0, currency: books.price.currency },
    ...{ paidAt, periodStartsAt, periodEndsAt: books.periodEndsAt },
  });
  return true;
}

function costOf(books: Books): number {
  const whole = books.price.amount * books.price.quantity;
  if (!books.discount || !isDiscounted(books, books.discount)) return whole;
  const { percentOff = 0, amountOff = 0 } = books.discount;
  return Math.max(whole - Math.round((whole * percentOff) / 100) - amountOff, 0);
}

/** As at Stripe, a discount's months count from the checkout, so a trial uses some of them up. */
function isDiscounted({ periods, periodStartsAt, startedAt }: Books, { months }: Discount): boolean {
  if (months === 'once') return periods <= 1;
  return months === 'forever' || periodStartsAt < monthsAfter(startedAt, months);
}

function monthsAfter(time: string, months: number): string {
  return DateTime.fromISO(time, { zone: 'utc' }).plus({ months }).toJSDate().toISOString();
}
