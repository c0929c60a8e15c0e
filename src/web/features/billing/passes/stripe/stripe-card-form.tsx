import type { StripeElements } from '@stripe/stripe-js';
import { type ReactNode, useState } from 'react';
import { z } from 'zod';
import { canonicalAddress, isEmailAddress } from '#contract/email-address.ts';
import { t } from '#contract/messages.ts';
import { Form, SubmitButton } from '#web/ui/form/form.tsx';
import { TextField } from '#web/ui/form/text-field.tsx';
import { useZodForm } from '#web/ui/form/use-zod-form.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import type { CardFormProps } from '../card-form.ts';
import { outcomeOf } from './outcome.ts';
import { PaymentField } from './payment-field.tsx';
import { keepTypedBilling, readTypedBilling } from './typed-billing.ts';
import { useStripe } from './use-stripe.ts';

const billing = z.object({
  name: z.string().trim(),
  email: z
    .string()
    .overwrite(canonicalAddress)
    .refine(isEmailAddress, { error: () => t('Enter an e-mail address, like name@example.com') }),
});

export function StripeCardForm({
  me,
  price,
  isPayable,
  prepare,
  onPaid,
  onProcessing,
}: CardFormProps): ReactNode {
  const script = useStripe();
  const stripe = script.data;
  const form = useZodForm(billing, readTypedBilling(me));
  const [elements, setElements] = useState<StripeElements>();
  const [cardError, setCardError] = useState<string>();

  /** Stripe shows the bank's 3-D Secure challenge, if there is one, before it answers. */
  async function pay({ name, email }: z.output<typeof billing>): Promise<void> {
    if (!stripe || !elements) return;
    setCardError(undefined);
    // Before any request: a wallet's sheet opens only just after a press.
    const { error } = await elements.submit();
    if (error) return setCardError(error.message);
    const clientSecret = await prepare();
    if (!clientSecret) return;
    // Stripe may refuse an address beyond ASCII, and the receipt is ours to send.
    const payer = { name: name || 'anonymous', email: /^[ -~]+$/.test(email) ? email : undefined };
    const confirmParams = { return_url: location.href, payment_method_data: { billing_details: payer } };
    const outcome = outcomeOf(
      await stripe.confirmPayment({ elements, clientSecret, confirmParams, redirect: 'if_required' }),
    );
    if (outcome.kind === 'refused') setCardError(outcome.reason);
    else if (outcome.kind === 'paid') onPaid(outcome.transactionId);
    else onProcessing();
  }

  return (
    <Form form={form} onSubmit={pay} onChange={() => keepTypedBilling(me, form.getValues())}>
      <RetryNotice title={t('The card form could not be loaded, and nothing was charged.')} query={script} />
      <TextField label={t('Name on card')} autoComplete="cc-name" {...form.register('name')} />
      <TextField label={t('Billing email')} type="email" autoComplete="email" {...form.register('email')} />
      <PaymentField
        stripe={stripe}
        price={price}
        error={cardError}
        onReady={setElements}
        onError={setCardError}
      />
      <SubmitButton disabled={!elements || !isPayable}>{t('Pay Now')}</SubmitButton>
    </Form>
  );
}
