import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { t } from '#contract/messages.ts';
import type { Purpose } from '#contract/subscriptions.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { ChangeCard } from './change-card.tsx';
import { ChangePlan } from './change-plan.tsx';
import { CheckoutReturn } from './checkout-return.tsx';
import { RenewalButton } from './renewal-button.tsx';
import { SubscriptionStanding } from './subscription-standing.tsx';
import { begun, openPortal, useSubscription } from './use-subscription.ts';

interface SubscriptionPanelProps {
  purpose: Purpose;
  /** Stands in its place for a reader who has never had one. */
  empty?: ReactNode;
  /** A way to start again, once it has ended. */
  restart?: ReactNode;
}

/** The reader's subscription of one purpose, and all that they can do about it. */
export function SubscriptionPanel(props: SubscriptionPanelProps): ReactNode {
  const [search] = useSearchParams();
  return search.get('checkout') === 'done' ? (
    <CheckoutReturn purpose={props.purpose} />
  ) : (
    <Panel {...props} />
  );
}

function Panel({ purpose, empty, restart }: SubscriptionPanelProps): ReactNode {
  const query = useSubscription(purpose);
  if (query.isPending) return <Spinner className="py-16" />;
  if (!query.data) return <RetryNotice title={t('Your subscription could not be loaded.')} query={query} />;
  const subscription = begun(query.data);
  if (!subscription) return empty;

  const { status, gateway } = subscription;
  const hasEnded = status === 'canceled';
  const isInOrder = status === 'active' || status === 'trialing';
  return (
    <section aria-label={t('Your subscription')}>
      <SubscriptionStanding subscription={subscription} />
      <div className="mt-5 grid gap-2 sm:flex sm:flex-wrap">
        {hasEnded ? restart : <ChangeCard subscription={subscription} />}
        {isInOrder && purpose === 'plan' && (
          <ChangePlan key={subscription.plan} subscription={subscription} />
        )}
        {gateway === 'stripe' && (
          <ActionButton action={() => openPortal(purpose)}>{t('Invoices')}</ActionButton>
        )}
        {!hasEnded && <RenewalButton subscription={subscription} />}
      </div>
    </section>
  );
}
