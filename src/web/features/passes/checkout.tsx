import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { Plan } from '#contract/plans.ts';
import { Notice } from '#web/ui/notice.tsx';
import { PageHeader } from '#web/ui/page.tsx';
import { CardPayment } from './card-payment.tsx';
import { checkoutPath } from './checkout-address.ts';
import { PaymentOutcome } from './payment-outcome.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { RunningPassNotice } from './running-pass-notice.tsx';
import { usePaymentIntent } from './use-payment-intent.ts';
import { usePurchase } from './use-purchase.ts';

export function Checkout({ me, plan }: { me: Me; plan: Plan }): ReactNode {
  const purchase = usePurchase(me);
  const intent = usePaymentIntent(plan, { starts: false });
  // An admin may have changed the plan since this page was loaded. What is charged is what shows.
  const sold = purchase.receipt?.plan ?? intent.data?.plan ?? plan;
  const hasChanged = (['amount', 'currency', 'minutes'] as const).some((term) => sold[term] !== plan[term]);
  const [search] = useSearchParams();
  return (
    <>
      <PageHeader title={purchase.receipt ? 'Payment Received' : 'Payment'} />
      <div className="flex flex-col gap-6">
        <PlanSummary plan={sold} />
        {purchase.receipt ? (
          <PaymentOutcome me={me} receipt={purchase.receipt} purchase={purchase} />
        ) : (
          <>
            {hasChanged && (
              <Notice kind="pending">
                This plan has just changed. Check its price and length before you pay.
              </Notice>
            )}
            <RunningPassNotice me={me} />
            <CardPayment plan={plan} onPaid={(id) => purchase.recordPayment(id, sold)} />
            <Link
              to={checkoutPath('/subscriptions', plan.value, search)}
              className="link -mt-3 self-center py-3 text-sm"
            >
              Choose another plan
            </Link>
          </>
        )}
      </div>
    </>
  );
}
