import Stripe from 'stripe';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { namesASubscription } from './billing-shapes.ts';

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

interface Subject {
  kind: 'intent' | 'subscription';
  id: string;
}

const namesASubject = z.union([
  namesAnIntent.transform((id): Subject => ({ kind: 'intent', id })),
  namesASubscription.transform((id): Subject => ({ kind: 'subscription', id })),
]);

/** What a signed event is about. What the event says of it may be days old, and is not used. */
export function readWebhook(body: Buffer, signature: string, secret: string, now: Date): Subject | undefined {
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
    return namesASubject.safeParse(event).data;
  } catch (error) {
    throw error instanceof Stripe.errors.StripeSignatureVerificationError
      ? new Problem(400, t('The Stripe-Signature header is missing, wrong or more than five minutes old.'))
      : new Problem(400, t('The request body is not a Stripe snapshot event.'));
  }
}
