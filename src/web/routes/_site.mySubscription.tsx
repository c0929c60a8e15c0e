import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { SubscriptionPanel } from '#web/features/billing/subscriptions/subscription-panel.tsx';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.mySubscription.ts';

export function loader(args: Route.LoaderArgs): null {
  requireSignedIn(args);
  return null;
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Subscription'));
}

export default function MySubscription(): ReactNode {
  const toPlans = (
    <ButtonLink to="/subscriptions" size="small">
      {t('See plans')}
    </ButtonLink>
  );
  return (
    <Page width="text">
      <PageHeader
        title={t('My Subscription')}
        actions={
          <ButtonLink to="/myPasses" variant="secondary" size="small">
            {t('Receipts')}
          </ButtonLink>
        }
      />
      <SubscriptionPanel
        purpose="plan"
        restart={toPlans}
        empty={
          <EmptyState title={t('You have no subscription.')} action={toPlans}>
            {t('A pass, which does not renew, is listed under My Passes.')}
          </EmptyState>
        }
      />
    </Page>
  );
}
