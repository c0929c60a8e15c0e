import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { StartedSubscription } from '#contract/calls/subscriptions.ts';
import type { Pledge } from '#contract/calls/support.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { amountOf } from '#contract/money.ts';
import { currencyOf } from '#contract/plans.ts';
import { api } from '#web/api/api.ts';
import { CheckoutReturn } from '#web/features/billing/subscriptions/checkout-return.tsx';
import { SubscriptionPanel } from '#web/features/billing/subscriptions/subscription-panel.tsx';
import { SubscriptionPayment } from '#web/features/billing/subscriptions/subscription-payment.tsx';
import { unended, useSubscription } from '#web/features/billing/subscriptions/use-subscription.ts';
import { rememberedPath } from '#web/shared/session/remembered-path.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { PledgeForm } from './pledge-form.tsx';
import { supportPath } from './support-address.ts';
import { takesSupport } from './support-link.tsx';
import { SupportSummary } from './support-summary.tsx';

/** For a signed-in reader: their monthly support, and the way to give. */
export function GiveSupport(): ReactNode {
  const site = useSite();
  const [search] = useSearchParams();
  const navigate = useNavigate();
  const own = useSubscription('support');
  const isReturning = search.get('checkout') === 'done';
  // The address is emptied once the payment is confirmed.
  const [arrival] = useState({ isReturning, from: rememberedPath(search) });
  const [monthly, setMonthly] = useState<{ started: StartedSubscription; price: number }>();
  const { from } = arrival;
  const currency = currencyOf(site.plans);
  const held = unended(own.data);

  async function start({ price, renews }: Pledge): Promise<void> {
    const started = await api('POST /support', {
      body: { price, renews, from: from.slice(0, limits.address) },
    });
    // Back then finds the choice as it was made.
    const chosen = supportPath(from, { price: String(price), ...(renews && { renews }) });
    await navigate(chosen, { replace: true, preventScrollReset: true });
    if (renews) setMonthly({ started, price });
    else await navigate(supportPath(from, { payment: started.insertedId }));
  }

  if (isReturning) return <CheckoutReturn purpose="support" />;
  if (own.isPending) return <Spinner className="py-16" />;
  if (monthly && !held) {
    return (
      <>
        <SupportSummary money={{ amount: amountOf(monthly.price, currency), currency }} isMonthly />
        <SubscriptionPayment started={monthly.started} purpose="support" />
        <Button variant="text" className="-mt-3 self-center underline" onClick={() => setMonthly(undefined)}>
          {t('Choose another amount')}
        </Button>
      </>
    );
  }
  const isNew = held?.status === 'active' && !held.endsAt && (monthly !== undefined || arrival.isReturning);
  return (
    <>
      {isNew && <Notice kind="success">{t('Thank you for your support')}</Notice>}
      {held && <SubscriptionPanel purpose="support" />}
      {isNew && from !== '/' && <ButtonLink to={from}>{t('Back to the Article')}</ButtonLink>}
      {held && !isNew && takesSupport(site) && (
        <h2 className="headline mt-4 text-2xl">{t('Give once more')}</h2>
      )}
      {!isNew && takesSupport(site) && (
        <PledgeForm
          offersMonthly={!held}
          note={t('You get a receipt. Support does not open premium articles.')}
          onPledge={start}
        />
      )}
    </>
  );
}
