import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import type { Subscription } from '#contract/calls/subscriptions.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { SeatsPointer } from '#web/features/billing/groups/seats-pointer.tsx';
import { PassesNotOnSale } from '#web/features/billing/passes/passes-not-on-sale.tsx';
import { PlanChooser } from '#web/features/billing/passes/plan-chooser.tsx';
import { rangeOf } from '#web/features/billing/passes/plan-terms.ts';
import { RunningPassNotice } from '#web/features/billing/passes/running-pass-notice.tsx';
import { readHeld } from '#web/features/billing/subscriptions/read-held.server.ts';
import { SubscribedNotice } from '#web/features/billing/subscriptions/subscribed-notice.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.subscriptions.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ me: Me; held?: Subscription; sellsSeats: boolean }> {
  const me = await requireAccount(args);
  const sellsSeats = (await readAsSelf(args.context, 'GET /groupPlans')).length > 0;
  return {
    me,
    sellsSeats,
    held: (await readHeld(args.context, 'plan')) ?? (await readHeld(args.context, 'group')),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Subscriptions'));
}

export default function Subscriptions({
  loaderData: { me, held, sellsSeats },
}: Route.ComponentProps): ReactNode {
  const { gateway, plans } = useSite();
  return (
    <Page width="text">
      <PageHeader
        title={t('Select Your Perfect Plan')}
        subtitle={
          rangeOf(plans) === 'passes'
            ? t('A pass opens our premium reporting, and pays for it.')
            : t('Every plan opens our premium reporting, and pays for it.')
        }
      />
      <div className="flex flex-col gap-6">
        {held ? <SubscribedNotice subscription={held} /> : <RunningPassNotice me={me} />}
        {gateway ? <PlanChooser /> : <PassesNotOnSale />}
        {gateway && sellsSeats && <SeatsPointer />}
      </div>
    </Page>
  );
}
