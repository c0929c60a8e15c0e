import { useQuery } from '@tanstack/react-query';
import type { ComponentType, ReactNode } from 'react';
import { useLocation } from 'react-router';
import type { Site } from '#contract/calls/site.ts';
import type { Plan } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { useSite } from '#web/features/site/use-site.ts';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import type { CardFormProps } from './card-form.ts';
import { PassesNotOnSale } from './passes-not-on-sale.tsx';
import { TestCardForm } from './test-card-form.tsx';

const cardForms: Partial<Record<NonNullable<Site['gateway']>, ComponentType<CardFormProps>>> = {
  test: TestCardForm,
};

/** Starts one payment for each visit, which a declined card can try again. */
export function CardPayment({ plan, onPaid }: { plan: Plan } & Pick<CardFormProps, 'onPaid'>): ReactNode {
  const { gateway } = useSite();
  const CardForm = gateway ? cardForms[gateway] : undefined;
  const intent = useQuery({
    queryKey: ['payment-intent', useLocation().key, plan.value],
    queryFn: () =>
      api('POST /create-payment-intent', {
        body: { packagePrice: { price: plan.price, period: plan.value } },
      }),
    enabled: CardForm !== undefined,
    staleTime: Infinity,
    gcTime: 0,
  });

  if (!CardForm) return <PassesNotOnSale />;
  return (
    <>
      <RetryNotice title="The payment could not be started, and nothing was charged." query={intent} />
      <CardForm clientSecret={intent.data?.clientSecret} onPaid={onPaid} />
    </>
  );
}
