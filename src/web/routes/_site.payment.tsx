import { type ReactNode, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { Checkout } from '#web/features/billing/passes/checkout.tsx';
import { paymentOfEntry } from '#web/features/billing/passes/history-entry.ts';
import { PlanGone } from '#web/features/billing/passes/plan-gone.tsx';
import { SubscriptionCheckout } from '#web/features/billing/subscriptions/subscription-checkout.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { inPlace } from '#web/shared/site/reading-addresses.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Page } from '#web/ui/page.tsx';
import { Spinner } from '#web/ui/spinner.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import type { Route } from './+types/_site.payment.ts';

export function loader(args: Route.LoaderArgs): Promise<Me> {
  return requireAccount(args);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Payment'));
}

export default function Payment({ loaderData: me }: Route.ComponentProps): ReactNode {
  const location = useLocation();
  // The plan may travel in the browser's history, which the server cannot see.
  if (!useHydrated()) return <Spinner className="min-h-[70svh]" />;
  const state = location.state as { plan?: unknown } | null;
  const chosen = new URLSearchParams(location.search).get('plan') ?? state?.plan;
  return <ChosenPlan key={location.key} me={me} chosen={chosen} />;
}

function ChosenPlan({ me, chosen }: { me: Me; chosen: unknown }): ReactNode {
  const { plans } = useSite();
  // A plan taken off sale does not take a payment's page with it.
  const [isKnown] = useState(
    () => plans.some(({ value }) => value === chosen) || paymentOfEntry() !== undefined,
  );
  const onSale = plans.find(({ value, renews }) => value === chosen && renews);
  const [atFirst] = useState(onSale);
  const renewing = atFirst && (onSale ?? atFirst);
  if (typeof chosen !== 'string') return <Navigate to="/" {...inPlace} />;
  return (
    <Page width="narrow">
      {renewing ? (
        <SubscriptionCheckout me={me} plan={renewing} />
      ) : isKnown ? (
        <Checkout me={me} planValue={chosen} />
      ) : (
        <PlanGone />
      )}
    </Page>
  );
}
