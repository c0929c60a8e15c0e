import type { ReactNode } from 'react';
import { Link, useSearchParams } from 'react-router';
import type { CheckoutPayment } from '#contract/calls/passes.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { checkoutPath, leftPath } from './checkout-address.ts';
import type { Purchase } from './use-purchase.ts';

const reversals: Partial<Record<CheckoutPayment['state'], Message>> = {
  refunded: msg('This payment was refunded, so its pass is withdrawn.'),
  disputed: msg('This payment is disputed at your bank, so its pass is withdrawn.'),
};

interface PaymentOutcomeProps {
  payment: CheckoutPayment;
  isForestalled: boolean;
}

export function PaymentOutcome({ payment, isForestalled }: PaymentOutcomeProps): ReactNode {
  const dates = useDates();
  const [search] = useSearchParams();
  const { pass } = payment;
  const reversal = reversals[payment.state];
  const from = leftPath(search);
  const toPlans = checkoutPath('/subscriptions', payment.plan, search);
  return (
    <>
      {isForestalled && (
        <Notice>{t('You had already made this payment, so you were not charged again.')}</Notice>
      )}
      <TransactionId id={payment.transactionId} />
      {pass?.state === 'running' || pass?.state === 'upcoming' ? (
        <>
          <Notice kind="success">
            {joinSentences(
              t('Your pass runs until {time}.', { time: dates.withTime(pass.endsAt) }),
              pass.state === 'upcoming' && t('It starts when the one before it ends.'),
            )}
          </Notice>
          <div className="grid gap-3">
            {from !== '/' && <ButtonLink to={from}>{t('Back to the Article')}</ButtonLink>}
            <ButtonLink to="/premiumArticles" variant={from === '/' ? 'primary' : 'secondary'}>
              {t('Start Reading Premium')}
            </ButtonLink>
          </div>
          <Link to={toPlans} className="link -mt-3 self-center py-3 text-sm">
            {t('Buy another pass')}
          </Link>
        </>
      ) : (
        <>
          <Notice>{reversal ? t(reversal) : t('This pass has run its time.')}</Notice>
          <ButtonLink to={toPlans}>{t('Renew Subscription')}</ButtonLink>
        </>
      )}
    </>
  );
}

/** The gateway has the money, and the server has yet to say so. */
export function UnconfirmedPayment({ purchase }: { purchase: Purchase }): ReactNode {
  return (
    <>
      <TransactionId id={purchase.transactionId} />
      {purchase.claimFailure ? (
        <>
          <Notice kind="error" title={t('Your money is safe, but your pass is not confirmed yet.')}>
            {purchase.claimFailure} {t('You will not be charged again.')}
          </Notice>
          <Button onClick={() => void purchase.claim()}>{t('Activate My Pass')}</Button>
        </>
      ) : (
        <Spinner label={t('Starting your pass...')} showLabel className="py-6" />
      )}
    </>
  );
}

function TransactionId({ id }: { id: ReactNode }): ReactNode {
  return (
    <p className="text-sm">
      <span className="block font-semibold">{t('Your transaction id')}</span>{' '}
      <span className="text-soft select-all">{id}</span>
    </p>
  );
}
