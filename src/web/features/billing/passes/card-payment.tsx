import type { ComponentType, ReactNode } from 'react';
import type { Site } from '#contract/calls/site.ts';
import { t } from '#contract/messages.ts';
import { ApiError } from '#web/api/send.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import type { CardFormProps } from './card-form.ts';
import { PassesNotOnSale } from './passes-not-on-sale.tsx';
import { PlanGoneNotice } from './plan-gone.tsx';
import { StripeCardForm } from './stripe/stripe-card-form.tsx';
import { TestCardForm } from './test-card-form.tsx';
import type { PagePayment } from './use-payment.ts';

const cardForms: Record<NonNullable<Site['gateway']>, ComponentType<CardFormProps>> = {
  stripe: StripeCardForm,
  test: TestCardForm,
};

type CardPaymentProps = Pick<CardFormProps, 'me' | 'onPaid'> & { pagePayment: PagePayment };

export function CardPayment({ me, pagePayment, onPaid }: CardPaymentProps): ReactNode {
  const { gateway } = useSite();
  if (!gateway) return <PassesNotOnSale />;

  const CardForm = cardForms[gateway];
  const { query, isReturn, prepare, awaitBank } = pagePayment;
  if (query.error instanceof ApiError && query.error.errors.packagePrice) return <PlanGoneNotice />;

  const state = query.data?.payment.state;
  const failure =
    isReturn || state
      ? t('Your payment could not be checked. If you have paid, there is no need to pay again.')
      : t('The payment could not be started, and nothing was charged.');
  return (
    <>
      <RetryNotice title={failure} query={query} />
      {state === 'processing' && (
        <Notice kind="pending" title={t('Your bank is still processing the payment.')}>
          {t(
            'There is no need to pay again. Your pass starts when the bank confirms, even if you close this page.',
          )}
        </Notice>
      )}
      {state === 'unpaid' && query.data?.wasProcessing && (
        <Notice kind="error" title={t('Your bank did not approve the payment.')}>
          {t('Nothing was charged. Please try again, or use another card.')}
        </Notice>
      )}
      <CardForm
        me={me}
        price={query.data?.payment}
        isPayable={state === 'unpaid'}
        prepare={prepare}
        onPaid={onPaid}
        onProcessing={awaitBank}
      />
    </>
  );
}
