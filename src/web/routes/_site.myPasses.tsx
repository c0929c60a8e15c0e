import type { ReactNode } from 'react';
import type { HeldPass } from '#contract/calls/payments.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { PassTable } from '#web/features/billing/passes/pass-table.tsx';
import { begun } from '#web/features/billing/subscriptions/use-subscription.ts';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireSignedIn } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Page, PageHeader } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/_site.myPasses.ts';

export async function loader(
  args: Route.LoaderArgs,
): Promise<{ passes: HeldPass[]; page: number; totalPages: number; hasSubscription: boolean }> {
  requireSignedIn(args);
  const page = pageIn(args.url.searchParams);
  const { items, total } = await readAsSelf(args.context, 'GET /myPasses', { query: { page } });
  const hasSubscription =
    begun(await readAsSelf(args.context, 'GET /subscription', { query: {} })) !== undefined;
  return {
    passes: items,
    hasSubscription,
    page,
    totalPages: countPagesOrRedirect(args.url, total, defaultPageSize),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('My Passes'));
}

export default function MyPasses({
  loaderData: { passes, hasSubscription, ...paging },
}: Route.ComponentProps): ReactNode {
  return (
    <Page width="medium">
      <PageHeader
        title={t('My Passes')}
        subtitle={
          hasSubscription
            ? t('Your passes, each period of your subscription, and their receipts.')
            : t('Your passes and their receipts. Nothing renews by itself.')
        }
        actions={
          <ButtonLink to={hasSubscription ? '/mySubscription' : '/subscriptions'} variant="secondary">
            {hasSubscription ? t('My Subscription') : t('See plans')}
          </ButtonLink>
        }
      />
      {passes.length > 0 ? (
        <PassTable passes={passes} />
      ) : (
        <EmptyState title={t('You have had no pass yet.')}>
          {t('A pass opens every premium article.')}
        </EmptyState>
      )}
      <Pager {...paging} />
    </Page>
  );
}
