import type { ReactNode } from 'react';
import type { DeskCard } from '#contract/calls/articles.ts';
import { binDays, defaultPageSize } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { readAsSelf } from '#web/api/read.server.ts';
import { BinTable } from '#web/features/newsroom/review/bin-table.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { countPagesOrRedirect, pageIn } from '#web/shared/desk/list-address.ts';
import { requireDashboard } from '#web/shared/session/guards.server.ts';
import { pageTitle } from '#web/shared/site/page-title.ts';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import type { Route } from './+types/dashboard.bin.ts';

interface Contents {
  articles: DeskCard[];
  page: number;
  totalPages: number;
}

export async function loader(request: Route.LoaderArgs): Promise<Contents> {
  await requireDashboard(request, 'bin');
  const { context, url } = request;
  const page = pageIn(url.searchParams);
  const { articles, total } = await readAsSelf(context, 'GET /articles', {
    query: { status: 'binned', page },
  });
  return { articles, page, totalPages: countPagesOrRedirect(url, total, defaultPageSize) };
}

export function meta({ matches }: Route.MetaArgs): Route.MetaDescriptors {
  return pageTitle(matches, t('Bin'));
}

export default function Bin({ loaderData: { articles, page, totalPages } }: Route.ComponentProps): ReactNode {
  return (
    <>
      <DeskHeader
        title={t('Bin')}
        subtitle={t(
          'Deleted articles are kept for {days, plural, one {# day} other {# days}}. One that was live comes back unpublished.',
          { days: binDays },
        )}
      />
      {articles.length > 0 ? <BinTable articles={articles} /> : <EmptyState title={t('The bin is empty.')} />}
      <Pager page={page} totalPages={totalPages} />
    </>
  );
}
