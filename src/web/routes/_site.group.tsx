import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Group, HeldSeat } from '#contract/calls/groups.ts';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import type { Plan } from '#contract/plans.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { BuySeats } from '#web/features/billing/groups/buy-seats.tsx';
import { GroupSeats } from '#web/features/billing/groups/group-seats.tsx';
import { HeldSeats } from '#web/features/billing/groups/held-seats.tsx';
import { CheckoutReturn } from '#web/features/billing/subscriptions/checkout-return.tsx';
import { SubscriptionPanel } from '#web/features/billing/subscriptions/subscription-panel.tsx';
import { begun, unended } from '#web/features/billing/subscriptions/use-subscription.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.group.ts';

interface GroupPage {
  group: Group | null;
  subscription: Subscription | undefined;
  unpaid: Subscription | undefined;
  held: HeldSeat[];
  plans: Plan[];
}

export async function loader(args: Route.LoaderArgs): Promise<GroupPage> {
  requireSignedIn(args);
  const { context } = args;
  const own = await readAsSelf(context, 'GET /subscription', { query: { purpose: 'group' } });
  return {
    ...(await readAsSelf(context, 'GET /group')),
    subscription: begun(own),
    unpaid: own.status === 'open' ? own : undefined,
    held: await readAsSelf(context, 'GET /mySeats'),
    plans: await readAsSelf(context, 'GET /groupPlans'),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Group Subscription'));
}

export default function GroupSubscription({ loaderData }: Route.ComponentProps): ReactNode {
  const { group, subscription, held } = loaderData;
  const isBack = useSearchParams()[0].get('checkout') === 'done';
  return (
    <Page width="text">
      <PageHeader
        title={t('Group Subscription')}
        subtitle={t('One person pays, and everybody with a seat reads on an account of their own.')}
      />
      <div className="flex flex-col gap-10">
        <HeldSeats seats={held} />
        {isBack ? <CheckoutReturn purpose="group" /> : subscription && <SubscriptionPanel purpose="group" />}
        {group && subscription && <GroupSeats group={group} seatPrice={subscription} />}
        {!isBack && !unended(subscription) && <Offer {...loaderData} />}
      </div>
    </Page>
  );
}

function Offer({ plans, held, unpaid }: GroupPage): ReactNode {
  const isOnSale = useSite().gateway !== null && plans.length > 0;
  if (!isOnSale) {
    return (
      held.length === 0 && (
        <EmptyState
          title={t('Seats are not on sale.')}
          action={<ButtonLink to="/subscriptions">{t('See plans')}</ButtonLink>}
        />
      )
    );
  }
  return (
    <section aria-labelledby="buy" className="border-t-2 border-ink pt-4">
      <h2 id="buy" className="headline mb-5 text-2xl">
        {held.length > 0 ? t('Start a group of your own') : t('Buy seats')}
      </h2>
      <BuySeats plans={plans} unpaid={unpaid} />
    </section>
  );
}
