import type Stripe from 'stripe';
import { z } from 'zod';
import { second } from '#server/platform/clock.ts';
import type { IntentReport, PaymentGateway } from '../gateway.ts';
import { identified } from './billing-shapes.ts';
import { askStripe, everyPage, type PageRequest, unless } from './client.ts';
import { createStripeBilling } from './stripe-billing.ts';

const createdIntent = identified.extend({ client_secret: z.string() });
const readIntent = identified.extend({
  status: z.string(),
  client_secret: z.string().nullable().default(null),
  amount: z.number(),
  currency: z.string(),
  latest_charge: z.object({ amount_refunded: z.number() }).nullable(),
});
const disputes = z.object({ data: z.array(z.object({ status: z.string() })) });
const reversal = identified.extend({ payment_intent: z.string().nullable() });

const endsWithMoneyKept = ['won', 'warning_closed'];
/** A dispute is prevented by giving the money back. */
const endsWithMoneyGone = ['lost', 'prevented'];

export function createStripeGateway(stripe: Stripe): PaymentGateway {
  return {
    name: 'stripe',
    ...createStripeBilling(stripe),

    async createIntent({ paymentId, ...charge }) {
      const request = stripe.paymentIntents.create(
        { ...charge, allowed_payment_method_types: ['card'], metadata: { broadsheet_payment: paymentId } },
        { idempotencyKey: `payment-${paymentId}` },
      );
      const { id, client_secret: clientSecret } = await askStripe(request, createdIntent);
      return { id, clientSecret };
    },

    async readIntent(id) {
      const request = stripe.paymentIntents.retrieve(id, { expand: ['latest_charge'] });
      const {
        latest_charge: charge,
        client_secret: clientSecret,
        ...intent
      } = await askStripe(request, readIntent);
      const dispute = intent.status === 'succeeded' ? await readDispute(stripe, id) : undefined;
      return { ...intent, clientSecret, refundedAmount: charge?.amount_refunded ?? 0, dispute };
    },

    async cancelIntent(id) {
      const request = stripe.paymentIntents.cancel(id, { cancellation_reason: 'abandoned' });
      await askStripe(request, identified).catch(unless('payment_intent_unexpected_state'));
    },

    async refund(intentId) {
      // No fixed key: Stripe would replay a failure under it for a day, and it cannot refund in full twice.
      const request = stripe.refunds.create({ payment_intent: intentId });
      await askStripe(request, identified).catch(unless('charge_already_refunded'));
    },

    // Stripe keeps events for 30 days only, but these lists for good.
    async *reversedSince(since) {
      const search = { created: { gte: Math.floor(since.getTime() / second) } };
      yield* intentsIn((page) => stripe.refunds.list({ ...search, ...page }));
      yield* intentsIn((page) => stripe.disputes.list({ ...search, ...page }));
    },
  };
}

async function readDispute(stripe: Stripe, intentId: string): Promise<IntentReport['dispute']> {
  const { data } = await askStripe(stripe.disputes.list({ payment_intent: intentId }), disputes);
  if (data.length === 0) return undefined;
  if (data.some(({ status }) => endsWithMoneyGone.includes(status))) return 'lost';
  return data.every(({ status }) => endsWithMoneyKept.includes(status)) ? 'won' : 'open';
}

async function* intentsIn(list: (page: PageRequest) => Promise<unknown>): AsyncIterable<string> {
  for await (const { payment_intent: intentId } of everyPage(list, reversal)) if (intentId) yield intentId;
}
