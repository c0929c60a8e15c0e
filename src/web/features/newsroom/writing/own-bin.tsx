import type { ReactNode } from 'react';
import { useRevalidator } from 'react-router';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { api } from '#web/api/api.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { toast } from '#web/ui/popups.ts';
import { type Column, Table } from '#web/ui/table.tsx';

export function OwnBin({ articles }: { articles: DeskCard[] }): ReactNode {
  const dates = useDates();
  const { revalidate } = useRevalidator();
  if (articles.length === 0) return <EmptyState title={t('Your bin is empty.')} />;

  async function restore(id: string): Promise<void> {
    const { status } = await api('PATCH /restoreArticles/:id', { params: { id } });
    await revalidate();
    toast(
      joinSentences(
        t('The article is back in My Articles.'),
        status === 'unpublished' && t('An editor can republish it.'),
      ),
    );
  }

  const columns: Column<DeskCard>[] = [
    {
      header: t('Article Title'),
      isMain: true,
      cell: ({ articleTitle }) => (
        <bdi className="font-serif text-lg leading-tight font-semibold">{articleTitle}</bdi>
      ),
    },
    { header: t('Deleted'), cell: ({ binnedAt }) => binnedAt && dates.short(binnedAt) },
    {
      header: t('Restore'),
      isAction: true,
      className: 'md:text-end',
      cell: ({ _id, binnedBy }) =>
        binnedBy === 'desk' ? (
          <span className="text-muted">{t('Deleted by an editor')}</span>
        ) : (
          <ActionButton action={() => restore(_id)}>{t('Restore')}</ActionButton>
        ),
    },
  ];
  return (
    <Table caption={t('Your deleted articles')} columns={columns} rows={articles} rowKey={({ _id }) => _id} />
  );
}
