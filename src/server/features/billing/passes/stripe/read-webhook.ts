import Stripe from 'stripe';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';

const toleranceSeconds = 300;

const namesAnIntent = z.union([
  z
    .object({
      type: z.string().startsWith('payment_intent.'),
      data: z.object({ object: z.object({ id: z.string() }) }),
    })
    .transform(({ data }) => data.object.id),
  z
    .object({
      type: z.string().regex(/^(?:charge|refund)\./),
      data: z.object({ object: z.object({ payment_intent: z.string() }) }),
    })
    .transform(({ data }) => data.object.payment_intent),
]);

/** The intent that a signed event is about, if any. What the event says of it may be days old, and is not used. */
export function readWebhook(body: Buffer, signature: string, secret: string, now: Date): string | undefined {
  try {
    const { webhooks } = Stripe;
    const event = webhooks.constructEvent(
      body,
      signature,
      secret,
      toleranceSeconds,
      undefined,
      now.getTime(),
    );
    return namesAnIntent.safeParse(event).data;
  } catch (error) {
    throw error instanceof Stripe.errors.StripeSignatureVerificationError
      ? new Problem(400, t('The Stripe-Signature header is missing, wrong or more than five minutes old.'))
      : new Problem(400, t('The request body is not a Stripe snapshot event.'));
  }
}
