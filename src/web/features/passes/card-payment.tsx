import type { ComponentType, ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import type { Plan } from '#contract/plans.ts';
import { useSite } from '#web/features/site/use-site.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import type { CardFormProps } from './card-form.ts';
import { PassesNotOnSale } from './passes-not-on-sale.tsx';
import { StripeCardForm } from './stripe/stripe-card-form.tsx';
import { TestCardForm } from './test-card-form.tsx';
import { usePaymentIntent } from './use-payment-intent.ts';

const cardForms: Record<NonNullable<Site['gateway']>, ComponentType<CardFormProps>> = {
  stripe: StripeCardForm,
  test: TestCardForm,
};

/** Starts one payment for each visit, which a declined card can try again. */
export function CardPayment({ plan, onPaid }: { plan: Plan } & Pick<CardFormProps, 'onPaid'>): ReactNode {
  const { gateway } = useSite();
  const CardForm = gateway ? cardForms[gateway] : undefined;
  const intent = usePaymentIntent(plan, { starts: CardForm !== undefined });

  if (!CardForm) return <PassesNotOnSale />;
  return (
    <>
      <RetryNotice title="The payment could not be started, and nothing was charged." query={intent} />
      <CardForm clientSecret={intent.data?.clientSecret} onPaid={onPaid} />
    </>
  );
}
