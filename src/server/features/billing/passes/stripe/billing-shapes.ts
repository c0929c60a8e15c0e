import { z } from 'zod';
import type { Rhythm } from '#contract/rhythms.ts';
import { subscriptionStatuses } from '#contract/subscriptions.ts';
import { second } from '#server/platform/clock.ts';
import type { PaidInvoice, SubscriptionReport } from '../subscription-gateway.ts';

export const identified = z.object({ id: z.string() });
export const time = z.number().transform((seconds) => new Date(seconds * second).toISOString());

const listOf = <Item extends z.ZodType>(item: Item): z.ZodObject<{ data: z.ZodArray<Item> }> =>
  z.object({ data: z.array(item) });

/** The id of the subscription or checkout that an event is about. */
export const namesASubscription = z.union([
  z
    .object({
      type: z.string().regex(/^(?:customer\.subscription|checkout\.session)\./),
      data: z.object({ object: identified }),
    })
    .transform(({ data }) => data.object.id),
  z
    .object({
      type: z.string().startsWith('invoice.'),
      data: z.object({
        object: z.object({
          parent: z.object({ subscription_details: z.object({ subscription: z.string() }) }),
        }),
      }),
    })
    .transform(({ data }) => data.object.parent.subscription_details.subscription),
]);

const item = identified.extend({
  quantity: z.number().default(1),
  current_period_start: time,
  current_period_end: time,
  price: z.object({
    unit_amount: z.number().nullable(),
    recurring: z.object({ interval: z.string(), interval_count: z.number() }),
  }),
});

/** Its `latest_invoice` must be expanded. */
export const subscription = identified.extend({
  customer: z.string(),
  // A status that Stripe adds later gives no access.
  status: z.string().pipe(z.enum(subscriptionStatuses).exclude(['open']).catch('paused')),
  currency: z.string(),
  metadata: z.record(z.string(), z.string()),
  start_date: time,
  trial_end: time.nullable(),
  cancel_at: time.nullable(),
  cancel_at_period_end: z.boolean(),
  ended_at: time.nullable(),
  application_fee_percent: z.number().nullable(),
  latest_invoice: z.object({ status: z.string().nullable() }).nullable(),
  items: z.object({ data: z.tuple([item], item) }),
});

export function reportOf(stated: z.output<typeof subscription>): SubscriptionReport {
  const [{ price, quantity, current_period_start: periodStartsAt, current_period_end: periodEndsAt }] =
    stated.items.data;
  return {
    ...{
      id: stated.id,
      status: stated.status,
      currency: stated.currency,
      quantity,
      periodStartsAt,
      periodEndsAt,
    },
    customerId: stated.customer,
    plan: stated.metadata.broadsheet_plan ?? null,
    planLabel: stated.metadata.broadsheet_label ?? null,
    amount: price.unit_amount ?? 0,
    renews: rhythmFrom(price.recurring.interval, price.recurring.interval_count),
    startedAt: stated.start_date,
    isPeriodPaid: (stated.latest_invoice?.status ?? 'paid') === 'paid',
    trialEndsAt: stated.trial_end,
    // The portal sets the one, and this site the other.
    endsAt: stated.cancel_at ?? (stated.cancel_at_period_end ? periodEndsAt : null),
    endedAt: stated.ended_at,
    feePercent: stated.application_fee_percent,
  };
}

const units: Partial<Record<string, 'D' | 'W' | 'M' | 'Y'>> = { day: 'D', week: 'W', month: 'M', year: 'Y' };

function rhythmFrom(interval: string, count: number): Rhythm | null {
  if (interval === 'month' && count === 12) return 'year';
  if ((interval === 'month' || interval === 'year') && count === 1) return interval;
  const unit = units[interval];
  return unit ? `P${count}${unit}` : null;
}

/** Its `payments` must be expanded. */
export const invoice = identified.extend({
  amount_paid: z.number(),
  currency: z.string(),
  status_transitions: z.object({ paid_at: time }),
  total_taxes: z.array(z.object({ amount: z.number() })).nullable(),
  payments: listOf(
    z.object({ status: z.string(), payment: z.object({ payment_intent: z.string().optional() }) }),
  ),
  lines: listOf(
    z.object({
      amount: z.number(),
      period: z.object({ start: time, end: time }),
      parent: z.object({ type: z.string() }).nullable(),
    }),
  ),
});

/** The invoice's own period is the one before. A line below zero gives back unused time, and buys none. */
export function paidInvoiceOf(stated: z.output<typeof invoice>): PaidInvoice | undefined {
  const period = stated.lines.data
    .filter(({ amount, parent }) => amount >= 0 && parent?.type === 'subscription_item_details')
    .map((line) => line.period)
    .toSorted((one, other) => one.start.localeCompare(other.start))
    .at(-1);
  if (!period) return undefined;
  const tax = (stated.total_taxes ?? []).reduce((sum, { amount }) => sum + amount, 0);
  return {
    id: stated.id,
    intentId: stated.payments.data.find(({ status }) => status === 'paid')?.payment.payment_intent ?? null,
    amount: stated.amount_paid,
    taxAmount: Math.min(Math.max(tax, 0), stated.amount_paid),
    currency: stated.currency,
    paidAt: stated.status_transitions.paid_at,
    periodStartsAt: period.start,
    periodEndsAt: period.end,
  };
}
