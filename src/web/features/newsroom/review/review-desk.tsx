import { type ReactNode, useState } from 'react';
import { useNavigate, useSearchParams } from 'react-router';
import type { DeskFilters } from '#contract/calls/review.ts';
import { msg, t } from '#contract/messages.ts';
import { FilterTabs } from '#web/shared/desk/filter-tabs.tsx';
import { queryWith } from '#web/shared/desk/list-address.ts';
import { LoadState } from '#web/shared/forms/load-state.tsx';
import { Select } from '#web/ui/form/select.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { ArticlesHeader } from './articles-header.tsx';
import { DeskArticleCard } from './desk-article-card.tsx';
import { deskFiltersIn, pageSizes, statusChoices } from './desk-filters.ts';
import { DeskShortcuts } from './desk-shortcuts.tsx';
import { EmptyDesk } from './empty-desk.tsx';
import type { Selection } from './selection.ts';
import { SelectionDialog } from './selection-dialog.tsx';
import { type RenderedDeskList, useDeskList } from './use-desk-list.ts';

const keys = { R: msg('read'), A: msg('approve'), D: msg('decline'), E: msg('edit') };

export function ReviewDesk({
  rendered,
  viewSwitch,
}: {
  rendered: RenderedDeskList;
  viewSwitch: ReactNode;
}): ReactNode {
  const [query] = useSearchParams();
  const filters = deskFiltersIn(query);
  const request = useDeskList(filters, rendered);
  const list = request.isError || request.isPlaceholderData ? undefined : request.data;
  const [selection, select] = useState<Selection>();

  return (
    <>
      <ArticlesHeader total={request.data?.total} viewSwitch={viewSwitch} />
      <Toolbar filters={filters} />
      {!list && <LoadState query={request} failure={t('Error loading articles')} />}
      {list?.total === 0 && <EmptyDesk filters={filters} />}
      <div className="grid grid-cols-1 gap-x-8 sm:grid-cols-2 xl:grid-cols-3">
        {list?.articles.map((article) => (
          <DeskArticleCard key={article._id} article={article} onOpen={select} />
        ))}
      </div>
      <Pager page={filters.page} totalPages={request.data?.totalPages ?? 0} className="mt-0!" />
      {list?.total !== 0 && <DeskShortcuts keys={keys} />}
      {selection && <SelectionDialog {...selection} onChange={select} />}
    </>
  );
}

function Toolbar({ filters }: { filters: DeskFilters }): ReactNode {
  const [query] = useSearchParams();
  const navigate = useNavigate();
  return (
    <div className="mb-2 flex flex-wrap items-end justify-between gap-x-8 gap-y-3 sm:mb-6 sm:border-b">
      <FilterTabs label={t('Status')} parameter="status" choices={statusChoices} current={filters.status} />
      <Select
        label={t('Articles per page')}
        value={filters.limit}
        className="mb-1.5 ms-auto flex items-center gap-3 [&>label]:mb-0 [&>label]:font-normal [&>label]:text-muted md:pointer-fine:[&_select]:min-h-9 md:pointer-fine:[&_select]:py-0 md:pointer-fine:[&_select]:text-sm"
        onChange={({ target }) =>
          void navigate(queryWith(query, 'limit', target.value), { preventScrollReset: true })
        }
      >
        {pageSizes.map(({ value }) => (
          <option key={value}>{value}</option>
        ))}
      </Select>
    </div>
  );
}
