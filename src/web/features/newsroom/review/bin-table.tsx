import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { ArticleStatus, DeskCard } from '#contract/calls/articles.ts';
import { binDays } from '#contract/limits.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { dayMs } from '#web/shared/formats/wall-clock.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { confirm, toast } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';

const restoredAs: Partial<Record<ArticleStatus, Message>> = {
  pending: msg('Restored. It waits for review again.'),
  unpublished: msg('Restored as unpublished. Republish it from All Articles.'),
};

export function BinTable({ articles }: { articles: DeskCard[] }): ReactNode {
  const dates = useDates();
  const { now } = usePageFacts();
  const columns: Column<DeskCard>[] = [
    {
      header: t('Article'),
      isMain: true,
      cell: ({ articleTitle, authorName, publisherName }) => (
        <>
          <bdi className="font-semibold">{articleTitle}</bdi>
          <p className="small-print">
            <bdi>{authorName}</bdi> · <bdi>{publisherName}</bdi>
          </p>
        </>
      ),
    },
    { header: t('Deleted'), cell: ({ binnedAt }) => dates.short(binnedAt ?? now) },
    { header: t('By'), cell: ({ binnedBy }) => (binnedBy === 'desk' ? t('The desk') : t('Its author')) },
    {
      header: t('Time left'),
      className: 'whitespace-nowrap',
      cell: ({ binnedAt }) => timeLeft(binnedAt ?? now, now),
    },
    { header: t('Actions'), isAction: true, cell: (article) => <BinActions article={article} /> },
  ];
  return (
    <Table caption={t('Deleted articles')} columns={columns} rows={articles} rowKey={({ _id }) => _id} />
  );
}

function BinActions({ article: { _id: id, articleTitle } }: { article: DeskCard }): ReactNode {
  const { revalidate } = useRevalidator();

  async function restore(): Promise<void> {
    const { status } = await api('PATCH /restoreArticles/:id', { params: { id } }).finally(
      () => void revalidate(),
    );
    toast(t(restoredAs[status] ?? msg('Restored. It is back with its author.')));
  }

  async function deleteForGood(): Promise<void> {
    const isSure = await confirm({
      title: t('Delete for good?'),
      text: t('“{title}” goes with all its versions, notes and reviews. This cannot be undone.', {
        title: articleTitle,
      }),
      confirmLabel: t('Yes, delete it'),
    });
    if (!isSure) return;
    await api('DELETE /binnedArticles/:id', { params: { id } }).finally(() => void revalidate());
    toast(t('Deleted for good.'));
  }

  return (
    <div className="flex items-center gap-4 whitespace-nowrap">
      <ActionButton aria-label={t('Restore {title}', { title: articleTitle })} action={restore}>
        {t('Restore')}
      </ActionButton>
      <ActionButton
        variant="text"
        aria-label={t('Delete for good: {title}', { title: articleTitle })}
        action={deleteForGood}
      >
        {t('Delete for good')}
      </ActionButton>
    </div>
  );
}

function timeLeft(binnedAt: string, now: string): string {
  const days = binDays - Math.max(0, Date.parse(now) - Date.parse(binnedAt)) / dayMs;
  return days < 1
    ? t('Less than a day')
    : t('{count, plural, one {# day} other {# days}}', { count: Math.round(days) });
}
