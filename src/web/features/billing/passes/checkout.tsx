import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { CheckoutPayment } from '#contract/calls/passes.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { DealTerms } from '#web/features/billing/offers/deal-terms.tsx';
import { useDeal } from '#web/features/billing/offers/use-deal.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PageHeader } from '#web/ui/page.tsx';
import { CardPayment } from './card-payment.tsx';
import { checkoutPath } from './checkout-address.ts';
import { PaymentOutcome, UnconfirmedPayment } from './payment-outcome.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { RunningPassNotice } from './running-pass-notice.tsx';
import { haveSameTerms, usePayment } from './use-payment.ts';
import { usePurchase } from './use-purchase.ts';

const settledTitles: Partial<Record<CheckoutPayment['state'], Message>> = {
  succeeded: msg('Payment Received'),
  refunded: msg('Payment Refunded'),
  disputed: msg('Payment Disputed'),
};

export function Checkout({ me, planValue }: { me: Me; planValue: string }): ReactNode {
  const [search] = useSearchParams();
  const { plans } = useSite();
  // The plans as the reader saw them. An admin may change them meanwhile, and what is charged is what shows.
  const [offered] = useState(plans);
  const deal = useDeal(offered.find(({ value }) => value === planValue));
  const pagePayment = usePayment(me, planValue, deal);
  const purchase = usePurchase(me, pagePayment);
  const { payment, isForestalled = false } = pagePayment.query.data ?? {};
  const plan = offered.find(({ value }) => value === (payment?.plan ?? planValue));
  const sold = payment ? { ...payment, label: payment.planLabel, tier: plan?.tier ?? '' } : plan;
  const expected = plan && { ...plan, ...(deal.code && { amount: deal.quote?.amount ?? plan.amount }) };
  const settledTitle = payment && settledTitles[payment.state];
  const openTitle = purchase.transactionId ? t('Payment Received') : t('Payment');

  return (
    <>
      <PageHeader title={settledTitle ? t(settledTitle) : openTitle} />
      <div className="flex flex-col gap-6">
        {sold && <PlanSummary plan={sold} />}
        {payment && settledTitle ? (
          <PaymentOutcome payment={payment} isForestalled={isForestalled} />
        ) : purchase.transactionId ? (
          <UnconfirmedPayment purchase={purchase} />
        ) : (
          <>
            {expected && payment?.state === 'unpaid' && !haveSameTerms(expected, payment) && (
              <Notice kind="pending">
                {t('This plan has just changed. Check its price and length before you pay.')}
              </Notice>
            )}
            <RunningPassNotice me={me} />
            {payment?.state !== 'processing' && <DealTerms deal={deal} />}
            {deal.isPayable && (
              <CardPayment me={me} pagePayment={pagePayment} onPaid={purchase.recordPayment} />
            )}
            {(payment?.state !== 'processing' || pagePayment.query.isError) && (
              <Link
                to={checkoutPath('/subscriptions', planValue, search)}
                className="link -mt-3 self-center py-3 text-sm"
              >
                {t('Choose another plan')}
              </Link>
            )}
          </>
        )}
      </div>
    </>
  );
}
