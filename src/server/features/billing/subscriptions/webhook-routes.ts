import type { stripeCalls } from '#contract/calls/stripe.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { settleIfOurs } from '#server/features/billing/passes/settle-payment.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { settleSubscription } from './settle-subscription.ts';

export function webhookRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof stripeCalls> {
  const secret = platform.settings.services.stripe?.webhookSecret;
  return {
    // An event that cannot be settled now fails, so that Stripe sends it again.
    async 'POST /webhooks/stripe'({ request, act }) {
      if (gateway?.name !== 'stripe' || !secret) throw notFound('webhook');
      const { readWebhook } = await import('#server/features/billing/passes/stripe/read-webhook.ts');
      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const subject = readWebhook(body, String(request.headers['stripe-signature'] ?? ''), secret, act.at);
      if (subject?.kind === 'intent') await settleIfOurs(platform, gateway, subject.id);
      if (subject?.kind === 'subscription') await settleSubscriptionIfOurs(platform, gateway, subject.id);
      return { received: true };
    },
  };
}

/** For the gateway's id of a subscription or checkout that may be another shop's, on the same account. */
export async function settleSubscriptionIfOurs(
  platform: Platform,
  gateway: PaymentGateway,
  id: string,
): Promise<void> {
  const ours = await platform.db
    .selectFrom('subscriptions')
    .select('id')
    .where((eb) => eb.or({ gatewayId: id, checkoutId: id }))
    .executeTakeFirst();
  if (ours) await settleSubscription(platform, gateway, ours.id);
}
