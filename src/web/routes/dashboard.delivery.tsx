import type { ReactNode } from 'react';
import type { DeliverySetUp, StoppedAddress } from '#contract/calls/delivery.ts';
import { defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { SetUpFacts } from '#web/features/audience/delivery/set-up-facts.tsx';
import { StoppedTable } from '#web/features/audience/delivery/stopped-table.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';
import { countPagesOrRedirect, pageIn, searchIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.delivery.ts';

interface DeliveryPage {
  setUp: DeliverySetUp;
  stops: StoppedAddress[];
  search: string | undefined;
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<DeliveryPage> {
  await requireDashboard(request, 'delivery');
  const { context, url } = request;
  const query = { search: searchIn(url.searchParams), page: pageIn(url.searchParams) };
  const { items, total } = await readAsSelf(context, 'GET /stoppedAddresses', { query });
  return {
    setUp: await readAsSelf(context, 'GET /delivery'),
    stops: items,
    ...query,
    totalPages: countPagesOrRedirect(url, total, defaultPageSize),
  };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Delivery'));
}

export default function Delivery({
  loaderData: { setUp, stops, search, ...paging },
}: Route.ComponentProps): ReactNode {
  const { mail } = useSite();
  const { snsConfirmation } = setUp;
  return (
    <>
      <DeskHeader
        title={t('Delivery')}
        subtitle={t('How newsletters go out, and which addresses no longer get them.')}
        search={(stops.length > 0 || search) && <DeskSearch label={t('Search by address')} />}
      />
      {snsConfirmation && (
        <Notice kind="pending" className="mb-6 wrap-anywhere">
          {t(
            'Amazon SNS asks to report bounces from the topic {topic}. This notice stays until its first report.',
            { topic: snsConfirmation.topic },
          )}{' '}
          <a href={snsConfirmation.url} target="_blank" rel="noreferrer" className="link">
            {t('Confirm at Amazon')}
          </a>
        </Notice>
      )}
      {mail === 'smtp' ? (
        <SetUpFacts {...setUp} />
      ) : (
        <Notice>{t('No letter leaves this site. Set SMTP_URL to send newsletters.')}</Notice>
      )}
      <h2 className="headline mt-8 mb-1 text-xl">{t('Stopped addresses')}</h2>
      <p className="small-print mb-4">
        {t(
          'They stay on their lists and still get password resets and receipts. A reader who signs up again is resumed.',
        )}
      </p>
      {stops.length > 0 ? (
        <StoppedTable stops={stops} />
      ) : (
        <EmptyState title={search ? t('No such address is stopped.') : t('No address is stopped.')}>
          {t('One is stopped when it does not exist, or its owner marks a letter as spam.')}
        </EmptyState>
      )}
      <Pager {...paging} />
    </>
  );
}
