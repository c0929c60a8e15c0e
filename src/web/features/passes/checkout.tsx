import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import type { Plan } from '#contract/plans.ts';
import { PageHeader } from '#web/ui/page.tsx';
import { CardPayment } from './card-payment.tsx';
import { PaymentOutcome } from './payment-outcome.tsx';
import { PlanSummary } from './plan-summary.tsx';
import { RunningPassNotice } from './running-pass-notice.tsx';
import { usePurchase } from './use-purchase.ts';

export function Checkout({ me, plan }: { me: Me; plan: Plan }): ReactNode {
  const purchase = usePurchase(me);
  const [search] = useSearchParams();
  const backToPlans = new URLSearchParams([['plan', plan.value], ...search]);
  return (
    <>
      <PageHeader title={purchase.receipt ? 'Payment Received' : 'Payment'} />
      <div className="flex flex-col gap-6">
        <PlanSummary plan={plan} />
        {purchase.receipt ? (
          <PaymentOutcome me={me} receipt={purchase.receipt} purchase={purchase} />
        ) : (
          <>
            <RunningPassNotice me={me} />
            <CardPayment plan={plan} onPaid={purchase.recordPayment} />
            <Link
              to={`/subscriptions?${backToPlans.toString()}`}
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
