import { type Message, msg, t } from './messages.ts';
import type { Money } from './money.ts';
import { priceInWords, type Rhythm } from './rhythms.ts';

/** Why an imported payer has no subscription here that lets them read. */
export const obstacles = {
  noCustomer: msg('The file names no Stripe customer, and Stripe has none with this address.'),
  unknownCustomer: msg('This Stripe account does not know the customer.'),
  ended: msg('Their subscription has ended, or they never had one.'),
  unpaid: msg('Their subscription is unpaid or paused.'),
  unsupported: msg('Their subscription renews at an interval that this site does not know.'),
  taken: msg('Their Stripe subscription belongs to another account here.'),
  subscribedHere: msg('They subscribe here too, or have begun to. See that they do not pay twice.'),
  unverified: msg('Somebody opened an account here with this address, and has not verified it yet.'),
  refused: msg('Stripe refused to answer about this customer.'),
} satisfies Record<string, Message>;
export type Obstacle = keyof typeof obstacles;

/** `ready` is what a dry run finds where a real one adopts. */
export type Finding = 'adopted' | 'ready' | Obstacle;

export const disconnectWarning = msg(
  'Never press “Disconnect Stripe” in Substack: it cancels and refunds every subscription.',
);
export const feeWarning = msg(
  'Substack’s application fee stays on each subscription after the move. Ask Substack to remove it.',
);
export const feeFound = msg(
  '{count, plural, one {# subscription still pays} other {# subscriptions still pay}} an application fee to the old platform. Ask it to remove the fee.',
);
export const severalFound = msg('They have more than one live subscription at Stripe. Only one is adopted.');

export function payersAtPrice({ count, ...price }: Money & { renews: Rhythm; count: number }): string {
  return t('{count, number} at {price}', { count, price: priceInWords(price) });
}
