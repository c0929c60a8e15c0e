import { t } from '#contract/messages.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import type { Price } from '#server/features/billing/passes/subscription-gateway.ts';
import type { Act } from '#server/platform/act.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { gatewayGone } from './end-subscription.ts';
import type { SubscriptionRow } from './read-subscription.ts';
import { settleSubscription } from './settle-subscription.ts';

const priceFields = ['plan', 'amount', 'renews', 'quantity'] as const;

/** Lets it renew again, and moves it to another plan or quantity if `price` differs. A repeat changes nothing. */
export async function changeSubscription(
  site: Pick<Platform, 'db' | 'clock'>,
  gateway: PaymentGateway,
  subscription: SubscriptionRow,
  price: Price | undefined,
  act: Act,
): Promise<SubscriptionRow> {
  if (subscription.gateway !== gateway.name) throw gatewayGone();
  const present = await settleSubscription(site, gateway, subscription.id);
  const { id, gatewayId } = present;
  if (present.endedAt) throw conflict(t('This subscription has ended. You can start a new one.'));
  if (!gatewayId || !present.startedAt) throw conflict(t('This subscription has not been paid for yet.'));

  const wanted = price && { quantity: present.quantity, ...price };
  if (wanted && priceFields.some((name) => wanted[name] !== present[name])) {
    checkChange(present, wanted);
    await gateway.changePrice(gatewayId, wanted);
  }
  if (present.endsAt) await gateway.setRenewing(gatewayId, true);
  return settleSubscription(site, gateway, id, act.actorId);
}

function checkChange({ status, currency }: SubscriptionRow, price: Price): void {
  if (status !== 'active' && status !== 'trialing') {
    throw conflict(t('The last renewal is unpaid. Please change your card first.'));
  }
  if (price.currency !== currency) {
    throw conflict(
      t('This plan is in another currency. Cancel your subscription, and choose it once that has ended.'),
    );
  }
}
