import type { PaymentIntentResult } from '@stripe/stripe-js';
import { t } from '#contract/messages.ts';

type Outcome =
  | { kind: 'paid'; transactionId: string }
  | { kind: 'processing' }
  | { kind: 'refused'; reason: string };

export function outcomeOf({ paymentIntent, error }: PaymentIntentResult): Outcome {
  // Paying again after a lost answer is an error that carries the intent, paid.
  const intent = paymentIntent ?? error.payment_intent;
  if (intent?.status === 'succeeded') return { kind: 'paid', transactionId: intent.id };
  if (intent?.status === 'processing') return { kind: 'processing' };
  if (intent?.status === 'canceled') {
    return {
      kind: 'refused',
      reason: t('This payment has lapsed, and nothing was charged. Please try again.'),
    };
  }
  const reason = error?.message ?? intent?.last_payment_error?.message;
  return { kind: 'refused', reason: reason ?? t('The payment did not go through. Please try again.') };
}
