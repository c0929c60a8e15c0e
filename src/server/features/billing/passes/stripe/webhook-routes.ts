import type { stripeCalls } from '#contract/calls/stripe.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from '../gateway.ts';
import { settleIfOurs } from '../settle-payment.ts';

export function webhookRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof stripeCalls> {
  const secret = platform.settings.services.stripe?.webhookSecret;
  return {
    // An event that cannot be settled now fails, so that Stripe sends it again.
    async 'POST /webhooks/stripe'({ request, act }) {
      if (gateway?.name !== 'stripe' || !secret) throw notFound('webhook');
      const { readWebhook } = await import('./read-webhook.ts');
      const body = Buffer.isBuffer(request.body) ? request.body : Buffer.alloc(0);
      const intentId = readWebhook(body, String(request.headers['stripe-signature'] ?? ''), secret, act.at);
      if (intentId) await settleIfOurs(platform, gateway, intentId);
      return { received: true };
    },
  };
}
