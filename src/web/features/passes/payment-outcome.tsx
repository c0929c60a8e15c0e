import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { useDates } from '#web/features/site/dates.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { leftPath } from './checkout-address.ts';
import type { Purchase, Receipt } from './use-purchase.ts';

interface PaymentOutcomeProps {
  me: Me;
  receipt: Receipt;
  purchase: Purchase;
}

export function PaymentOutcome({ me, receipt, purchase }: PaymentOutcomeProps): ReactNode {
  return (
    <>
      <p className="text-sm">
        <span className="block font-semibold">Your transaction id</span>{' '}
        <span className="text-soft select-all">{receipt.transactionId}</span>
      </p>
      {receipt.isClaimed ? (
        <WayOn passEnd={me.subscriptionPeriod} />
      ) : purchase.isClaiming ? (
        <Spinner label="Starting your pass..." showLabel className="py-6" />
      ) : (
        <>
          <Notice kind="error" title="Your money is safe, but your pass is not confirmed yet.">
            {purchase.claimFailure} You will not be charged again.
          </Notice>
          <Button onClick={() => void purchase.claim(receipt)}>Activate My Pass</Button>
        </>
      )}
    </>
  );
}

function WayOn({ passEnd }: { passEnd: string | null }): ReactNode {
  const dates = useDates();
  const [search] = useSearchParams();
  const from = leftPath(search);
  if (!passEnd) {
    return (
      <>
        <Notice>This pass has run its time.</Notice>
        <ButtonLink to={`/subscriptions?${search.toString()}`}>Renew Subscription</ButtonLink>
      </>
    );
  }
  return (
    <>
      <Notice kind="success">Your pass runs until {dates.withTime(passEnd)}.</Notice>
      <div className="grid gap-3">
        {from !== '/' && <ButtonLink to={from}>Back to the Article</ButtonLink>}
        <ButtonLink to="/premiumArticles" variant={from === '/' ? 'primary' : 'secondary'}>
          Start Reading Premium
        </ButtonLink>
      </div>
    </>
  );
}
