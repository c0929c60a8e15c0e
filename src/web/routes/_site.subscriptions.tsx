import type { ReactNode } from 'react';
import type { Me } from '#contract/calls/accounts.ts';
import { t } from '#contract/messages.ts';
import { PassesNotOnSale } from '#web/features/billing/passes/passes-not-on-sale.tsx';
import { PlanChooser } from '#web/features/billing/passes/plan-chooser.tsx';
import { RunningPassNotice } from '#web/features/billing/passes/running-pass-notice.tsx';
import { requireAccount } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Page, PageHeader } from '#web/ui/page.tsx';
import type { Route } from './+types/_site.subscriptions.ts';

export function loader(args: Route.LoaderArgs): Promise<Me> {
  return requireAccount(args);
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Subscriptions'));
}

export default function Subscriptions({ loaderData: me }: Route.ComponentProps): ReactNode {
  const { gateway } = useSite();
  return (
    <Page width="text">
      <PageHeader
        title={t('Select Your Perfect Plan')}
        subtitle={t('A pass opens our premium reporting, and pays for it.')}
      />
      <div className="flex flex-col gap-6">
        <RunningPassNotice me={me} />
        {gateway ? <PlanChooser /> : <PassesNotOnSale />}
      </div>
    </Page>
  );
}
