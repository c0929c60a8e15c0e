import type { StripeCardElement } from '@stripe/stripe-js';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { useSession } from '#web/features/accounts/session.tsx';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import type { CardFormProps } from '../card-form.ts';
import { CardField } from './card-field.tsx';
import { type Outcome, outcomeOf } from './outcome.ts';
import { ProcessingNotice } from './processing-notice.tsx';
import { useStripe } from './use-stripe.ts';

const billing = z.object({
  name: z.string().trim(),
  email: z.email('Enter an e-mail address, like name@example.com'),
});

export function StripeCardForm({ clientSecret, onPaid }: CardFormProps): ReactNode {
  const { me } = useSession();
  const script = useStripe();
  const stripe = script.data;
  const form = useZodForm(billing, { name: me?.name ?? '', email: me?.email ?? '' });
  const [card, setCard] = useState<StripeCardElement>();
  const [cardError, setCardError] = useState<string>();
  const [isProcessing, setIsProcessing] = useState(false);

  function follow(outcome: Outcome): void {
    setIsProcessing(outcome.kind === 'processing');
    if (outcome.kind === 'refused') setCardError(outcome.reason);
    if (outcome.kind === 'paid') onPaid(outcome.transactionId);
  }

  /** Stripe shows the bank's 3-D Secure challenge, if there is one, before it answers. */
  async function pay({ name, email }: z.output<typeof billing>): Promise<void> {
    if (!stripe || !card || !clientSecret) return;
    setCardError(undefined);
    const method = { card, billing_details: { name: name || 'anonymous', email } };
    follow(outcomeOf(await stripe.confirmCardPayment(clientSecret, { payment_method: method })));
  }

  return (
    <Form form={form} onSubmit={pay}>
      <RetryNotice title="The card form could not be loaded, and nothing was charged." query={script} />
      <TextField label="Name on card" autoComplete="cc-name" {...form.register('name')} />
      <TextField label="Billing email" type="email" autoComplete="email" {...form.register('email')} />
      <CardField stripe={stripe} error={cardError} onReady={setCard} onError={setCardError} />
      {isProcessing && stripe && clientSecret && (
        <ProcessingNotice stripe={stripe} clientSecret={clientSecret} onOutcome={follow} />
      )}
      <SubmitButton disabled={!card || !clientSecret || isProcessing}>Pay Now</SubmitButton>
    </Form>
  );
}
