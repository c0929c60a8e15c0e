import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { ArchiveFilters } from '#contract/calls/archive.ts';
import { msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { ArticlesHeader } from '#web/features/newsroom/review/articles-header.tsx';
import { DeskShortcuts } from '#web/features/newsroom/review/desk-shortcuts.tsx';
import { EmptyDesk } from '#web/features/newsroom/review/empty-desk.tsx';
import { type RenderedDeskList, useDeskPages } from '#web/features/newsroom/review/use-desk-list.ts';
import { LoadState } from '#web/shared/forms/load-state.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { archiveFiltersIn, asDeskList, isFiltered } from './archive-filters.ts';
import { ArchiveTable } from './archive-table.tsx';
import { ArchiveToolbar } from './archive-toolbar.tsx';
import { BulkBar } from './bulk-bar.tsx';
import { usePlace } from './use-place.ts';

export type RenderedArchive = RenderedDeskList<ArchiveFilters> & { publishers: string[] };

const keys = {
  E: msg('edit'),
  X: msg('select'),
  'Shift+X': msg('select all'),
  'Shift+C': msg('change selected'),
  'Shift+A': msg('approve selected'),
  'Shift+D': msg('decline selected'),
};

export function ArchiveDesk({
  rendered,
  viewSwitch,
}: {
  rendered: RenderedArchive;
  viewSwitch: ReactNode;
}): ReactNode {
  const [query] = useSearchParams();
  const filters = archiveFiltersIn(query);
  const request = useDeskPages('archive', filters, rendered, async () =>
    asDeskList(await api('GET /archive', { query: filters }), filters),
  );
  const list = request.isError ? undefined : request.data;
  const articles = list?.articles ?? [];
  const listKey = JSON.stringify(filters);
  const place = usePlace(listKey, articles);

  return (
    <>
      <ArticlesHeader total={list?.total} viewSwitch={viewSwitch} />
      <ArchiveToolbar filters={filters} publishers={rendered.publishers} />
      {!list && <LoadState query={request} failure={t('Error loading articles')} />}
      {list?.total === 0 && !request.isPlaceholderData && <NothingFound filters={filters} />}
      {articles.length > 0 && (
        <ArchiveTable articles={articles} place={place} isStale={request.isPlaceholderData} />
      )}
      <BulkBar key={listKey} place={place} publishers={rendered.publishers} />
      <Pager page={filters.page} totalPages={request.data?.totalPages ?? 0} className="mt-6!" />
      {articles.length > 0 && <DeskShortcuts keys={keys} />}
    </>
  );
}

function NothingFound({ filters }: { filters: ArchiveFilters }): ReactNode {
  const { from, to, page, limit } = filters;
  if (!isFiltered(filters)) return <EmptyDesk filters={{ page, limit }} />;
  return (
    <EmptyState title={t('No articles found.')}>
      {from && to && from > to
        ? t('The first day is later than the last.')
        : t('No article passes all these filters.')}
    </EmptyState>
  );
}
