import type { Renewal } from './plans.ts';
import type { Rhythm } from './rhythms.ts';

/** What money is paid for. Support opens no article. */
export const purposes = ['plan', 'support', 'group'] as const;
export type Purpose = (typeof purposes)[number];

/** The page on which a reader manages each. Letters and Stripe's pages lead there. */
export const managedAt: Record<Purpose, string> = {
  plan: '/mySubscription',
  support: '/support',
  group: '/group',
};

/** Stripe's words, and `open` until the checkout ends. A checkout that lapsed is `incomplete_expired`. */
export const subscriptionStatuses = [
  'open',
  'incomplete',
  'incomplete_expired',
  'trialing',
  'active',
  'past_due',
  'unpaid',
  'paused',
  'canceled',
] as const;
export type SubscriptionStatus = (typeof subscriptionStatuses)[number];

/** It has begun, and the gateway is still collecting for it. */
export const liveStatuses: SubscriptionStatus[] = ['trialing', 'active', 'past_due'];

/** How long a reader goes on reading while a renewal is unpaid. */
export const graceDays = 7;

/** The day before a renewal leaves room for an outage, and no more credit than the first month uses up. */
const moveLeadMs = 24 * 60 * 60 * 1000;

/** When a paid year gives way to a monthly plan. Undefined for any change that is made at once. */
export function timeOfMove(
  from: { status: SubscriptionStatus; renews: Rhythm; paidUntil: string | null },
  renews: Renewal | null | undefined,
  now: string,
): string | undefined {
  if (from.status !== 'active' || from.renews !== 'year' || renews !== 'month' || !from.paidUntil)
    return undefined;
  const time = new Date(Date.parse(from.paidUntil) - moveLeadMs).toISOString();
  return time > now ? time : undefined;
}
