import type { testGatewayCalls } from '#contract/calls/passes.ts';
import type { subscriptionCalls, testCardCalls } from '#contract/calls/subscriptions.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { msg, t } from '#contract/messages.ts';
import { managedAt, type Purpose } from '#contract/subscriptions.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { cancelPaymentsWith } from '#server/features/billing/passes/settle-payment.ts';
import type { TestGateway } from '#server/features/billing/passes/test-gateway.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict, invalidField, notFound } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { cancelForReader } from './cancel-for-reader.ts';
import { changeSubscription } from './change-subscription.ts';
import { cancelSubscription, gatewayGone } from './end-subscription.ts';
import {
  findLastStarted,
  findPresentOrLast,
  findUnended,
  readOwnSubscription,
  type SubscriptionRow,
} from './read-subscription.ts';
import { settleSubscription } from './settle-subscription.ts';
import { startSubscription } from './start-subscription.ts';
import { termsFor } from './terms.ts';
import { settleSubscriptionIfOurs } from './webhook-routes.ts';

export const subscriptionChanges: RateLimit = {
  name: 'changes-of-a-subscription',
  refusal: msg('Too many changes of a subscription'),
  most: 30,
  minutes: 60,
};
const checks: RateLimit = {
  name: 'checks-of-a-subscription',
  refusal: msg('Too many checks of a subscription'),
  most: 60,
  minutes: 10,
};
const previews: RateLimit = { ...checks, name: 'previews-of-a-renewal' };

export function subscriptionRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof subscriptionCalls> {
  const { db, rateLimiter, settings } = platform;
  return {
    async 'POST /subscription'({ body, account, act }) {
      if (!gateway) throw conflict(t('Subscriptions are not on sale yet.'), 'not-on-sale');
      await rateLimiter.spend(subscriptionChanges, account.id);
      const terms = await termsFor(platform, account, body);
      if (terms.offerId) await cancelPaymentsWith(platform, gateway, account.id, terms.offerId);
      return startSubscription(platform, gateway, account, terms, act);
    },

    'GET /subscription': ({ account, query }) => readOwnSubscription(db, account.id, query.purpose),

    async 'DELETE /subscription'({ account, query, act }) {
      const subscription = await ownSubscription(db, account.id, query.purpose);
      await rateLimiter.spend(subscriptionChanges, account.id);
      if (!subscription.endedAt) await cancelSubscription(platform, gateway, subscription, act);
      return readOwnSubscription(db, account.id, query.purpose);
    },

    async 'PATCH /subscription'({ account, body: { purpose, plan }, act }) {
      if (plan && purpose !== 'plan')
        throw invalidField('plan', t('This subscription has no plan to change.'));
      const subscription = await ownSubscription(db, account.id, purpose);
      if (!gateway) throw gatewayGone();
      await rateLimiter.spend(subscriptionChanges, account.id);
      // Whoever stays on their plan keeps its old price, and calls off any move.
      const price =
        plan === subscription.plan ? 'same' : plan ? await termsFor(platform, account, { plan }) : undefined;
      await changeSubscription(platform, gateway, subscription, price, act);
      return readOwnSubscription(db, account.id, purpose);
    },

    async 'GET /subscription/nextPayment'({ account, query }) {
      const subscription = await findUnended(db, account.id, query.purpose);
      if (!subscription?.gatewayId || subscription.gateway !== gateway?.name) return { amount: null };
      const { gatewayId, renewsAt, status, nextPlan } = subscription;
      if (!renewsAt || status === 'past_due' || nextPlan) return { amount: null };
      await rateLimiter.spend(previews, account.id);
      return { amount: await gateway.nextAmountDue(gatewayId) };
    },

    async 'DELETE /users/:id/subscription'({ params, query, act }) {
      const subscription = await ownSubscription(db, params.id, query.purpose);
      return { modifiedCount: Number(await cancelForReader(platform, gateway, subscription, act)) };
    },

    async 'POST /subscription/check'({ account, body }) {
      await rateLimiter.spend(checks, account.id);
      const subscription = await findUnended(db, account.id, body.purpose);
      if (gateway && subscription) await settleSubscription(platform, gateway, subscription.id);
      return readOwnSubscription(db, account.id, body.purpose);
    },

    async 'POST /subscription/portal'({ account, body: { purpose } }) {
      const subscription = await findLastStarted(db, account.id, purpose);
      if (!subscription?.customerId) throw notFound('subscription');
      if (subscription.gateway !== gateway?.name) throw gatewayGone();
      await rateLimiter.spend(subscriptionChanges, account.id);
      const backUrl = new URL(prefixed(managedAt[purpose]), settings.publicUrl).href;
      return { url: await gateway.portalFor(subscription.customerId, backUrl) };
    },
  };
}

/** The test gateway sends no webhooks, so what it does is settled at once. */
export function testGatewayRoutes(
  platform: Platform,
  gateway: TestGateway,
): Handlers<typeof testGatewayCalls & typeof testCardCalls> {
  const { db } = platform;
  return {
    async 'POST /test-payments/confirm'({ body }) {
      const confirmed = await gateway.confirm(body.clientSecret, body.card);
      await settleSubscriptionIfOurs(platform, gateway, confirmed.id);
      return confirmed;
    },

    async 'PUT /test-payments/card'({ account, body }) {
      const subscription = await findUnended(db, account.id, body.purpose);
      if (!subscription?.gatewayId) throw notFound('subscription');
      await gateway.changeCard(subscription.gatewayId, body.card);
      await settleSubscription(platform, gateway, subscription.id, account.id);
      return readOwnSubscription(db, account.id, body.purpose);
    },
  };
}

async function ownSubscription(db: Database, userId: string, purpose: Purpose): Promise<SubscriptionRow> {
  const subscription = await findPresentOrLast(db, userId, purpose);
  if (!subscription) throw notFound('subscription');
  return subscription;
}
