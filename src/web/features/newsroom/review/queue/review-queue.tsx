import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import type { Page } from '#contract/call.ts';
import type { SharedDraft } from '#contract/calls/sharing.ts';
import { msg, t } from '#contract/messages.ts';
import { SharedDrafts } from '#web/features/newsroom/drafts/shared-drafts.tsx';
import { DeskHeader } from '#web/shared/desk/desk-header.tsx';
import { DeskSearch } from '#web/shared/desk/desk-search.tsx';
import { LoadState } from '#web/shared/forms/load-state.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { DeskShortcuts } from '../desk-shortcuts.tsx';
import { SelectionDialog } from '../selection-dialog.tsx';
import { type RenderedDeskList, useDeskList } from '../use-desk-list.ts';
import { IsInQueue } from '../use-report.ts';
import { type QueueFilters, queueFiltersIn } from './queue-filters.ts';
import { QueueList } from './queue-list.tsx';
import { QueueToolbar } from './queue-toolbar.tsx';
import { useAddressedSelection } from './use-addressed-selection.ts';

export type RenderedQueue = RenderedDeskList & { publishers: string[]; sharedDrafts?: Page<SharedDraft> };

const keys = {
  R: msg('read'),
  E: msg('edit'),
  A: msg('approve'),
  S: msg('schedule'),
  C: msg('ask for changes'),
  D: msg('decline'),
  X: msg('select'),
  'Shift+A': msg('approve selected'),
  'Shift+D': msg('decline selected'),
};

const emptyViews = {
  pending: [
    msg('The queue is clear.'),
    msg('New articles and edits of live ones appear here, oldest first.'),
  ],
  changesRequested: [
    msg('No changes are outstanding.'),
    msg('An article that you send back stays here until its author revises it.'),
  ],
  scheduled: [
    msg('Nothing is scheduled.'),
    msg('Choose Schedule on a waiting article to publish it at a set time.'),
  ],
} as const;

export function ReviewQueue({ rendered }: { rendered: RenderedQueue }): ReactNode {
  const [query] = useSearchParams();
  const filters = queueFiltersIn(query);
  const request = useDeskList(filters, rendered);
  const list = request.isError || request.isPlaceholderData ? undefined : request.data;
  const [selection, select] = useAddressedSelection();

  return (
    <IsInQueue value>
      <DeskHeader
        title={t('Queue')}
        subtitle={
          <span role="status">
            {list
              ? t('{count, plural, one {# article} other {# articles}}', { count: list.total })
              : '\u00A0'}
          </span>
        }
        search={<DeskSearch label={t('Search by title')} />}
      />
      {rendered.sharedDrafts && <SharedDrafts drafts={rendered.sharedDrafts} />}
      <QueueToolbar filters={filters} publishers={rendered.publishers} />
      {list ? (
        <QueueList
          key={JSON.stringify(filters)}
          articles={list.articles}
          areWaiting={filters.status === 'pending'}
          onOpen={select}
        />
      ) : (
        <LoadState query={request} failure={t('Error loading the queue')} />
      )}
      {list?.total === 0 && <EmptyQueue filters={filters} />}
      <Pager page={filters.page} totalPages={request.data?.totalPages ?? 0} />
      <DeskShortcuts keys={keys} />
      {selection && <SelectionDialog {...selection} onChange={select} />}
    </IsInQueue>
  );
}

function EmptyQueue({
  filters: { status, search, publisher, tag, kind },
}: {
  filters: QueueFilters;
}): ReactNode {
  const [title, explanation] = emptyViews[status];
  if (!(search ?? publisher ?? tag ?? kind)) {
    return (
      <EmptyState title={t(title)} className="border-t-0">
        {t(explanation)}
      </EmptyState>
    );
  }
  const action = (
    <ButtonLink to={status === 'pending' ? '/dashboard/queue' : `?view=${status}`} variant="secondary">
      {t('Clear the filters')}
    </ButtonLink>
  );
  return <EmptyState title={t('No articles found.')} action={action} className="border-t-0" />;
}
