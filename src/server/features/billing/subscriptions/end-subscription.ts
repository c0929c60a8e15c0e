import { t } from '#contract/messages.ts';
import { type PaymentGateway, UnknownIntent } from '#server/features/billing/passes/gateway.ts';
import type { Act } from '#server/platform/act.ts';
import { conflict, type Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { SubscriptionRow } from './read-subscription.ts';
import { closeSubscription, type SettledSubscription, settleSubscription } from './settle-subscription.ts';

type Site = Pick<Platform, 'db' | 'clock'>;

/** It runs to the close of what was paid for. With nothing paid for, it ends at once. */
export async function cancelSubscription(
  site: Site,
  gateway: PaymentGateway | undefined,
  subscription: SubscriptionRow,
  act: Act,
): Promise<void> {
  const present = await settleUnlessOpen(site, gateway, subscription, act);
  if (present.endedAt || !present.gatewayId || !gateway) return;
  const isPaidUp = present.status === 'active' || present.status === 'trialing';
  if (isPaidUp && present.endsAt) return;
  await (isPaidUp
    ? gateway.setRenewing(present.gatewayId, false)
    : gateway.endSubscription(present.gatewayId));
  await settleSubscription(site, gateway, present.id, act.actorId);
}

/** Ends all of them at once, as before an account is deleted. It fails unless the gateway confirms each. */
export async function endSubscriptionsOf(
  site: Site,
  gateway: PaymentGateway | undefined,
  userId: string,
  act: Act,
): Promise<void> {
  const own = site.db.selectFrom('subscriptions').selectAll().where('userId', '=', userId);
  for (const subscription of await own.where('endedAt', 'is', null).execute()) {
    const { id, gatewayId, endedAt } = await settleUnlessOpen(site, gateway, subscription, act);
    if (endedAt || !gatewayId || !gateway) continue;
    await gateway.endSubscription(gatewayId);
    await settleSubscription(site, gateway, id, act.actorId);
  }
}

/** Makes a checkout unpayable. If it was paid meanwhile, it is settled as that. */
export async function dropCheckout(
  site: Site,
  gateway: PaymentGateway,
  { id, checkoutId }: SubscriptionRow,
  act: Act,
): Promise<SettledSubscription> {
  if (checkoutId) await gateway.expireCheckout(checkoutId);
  return settleSubscription(site, gateway, id, act.actorId);
}

/** A subscription from a sandbox or the demo charges nobody, and must not stand in its reader's way. */
export async function settleOrClose(
  site: Site,
  gateway: PaymentGateway | undefined,
  subscription: SubscriptionRow,
  act: Act,
): Promise<SettledSubscription> {
  if (subscription.gateway !== gateway?.name) {
    if (subscription.gateway !== 'test') throw gatewayGone();
    return closeSubscription(site.db, subscription.id, act);
  }
  try {
    return await settleSubscription(site, gateway, subscription.id, act.actorId);
  } catch (error) {
    if (!(error instanceof UnknownIntent)) throw error;
    // With the wrong keys a live one is unknown too, and goes on being charged.
    if (subscription.startedAt && !subscription.checkoutId?.startsWith('cs_test_')) throw gatewayGone();
    return closeSubscription(site.db, subscription.id, act);
  }
}

export function gatewayGone(): Problem {
  return conflict(t('The gateway that bills this subscription is no longer set up. Please tell an admin.'));
}

async function settleUnlessOpen(
  site: Site,
  gateway: PaymentGateway | undefined,
  subscription: SubscriptionRow,
  act: Act,
): Promise<SubscriptionRow> {
  const present = await settleOrClose(site, gateway, subscription, act);
  return gateway && present.status === 'open' ? dropCheckout(site, gateway, present, act) : present;
}
