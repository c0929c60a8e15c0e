import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Gift, GiftState } from '#contract/calls/gifts.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { shareLink } from '#web/ui/share-link.ts';
import { type Column, Table } from '#web/ui/table.tsx';

const states: Record<GiftState, { label: Message; tone: BadgeTone }> = {
  live: { label: msg('Live|an offer or link that still works'), tone: 'success' },
  expired: { label: msg('Expired'), tone: 'neutral' },
  withdrawn: { label: msg('Withdrawn'), tone: 'danger' },
  unpublished: { label: msg('Unpublished'), tone: 'neutral' },
};

export function GiftTable({ gifts }: { gifts: Gift[] }): ReactNode {
  const dates = useDates();
  const columns: Column<Gift>[] = [
    {
      header: t('Article'),
      isMain: true,
      cell: ({ article }) =>
        article ? (
          <Link to={article.path} dir="auto" className="quiet-link font-serif text-lg font-semibold">
            {article.title}
          </Link>
        ) : (
          <span className="text-muted">{t('An article that is no longer published')}</span>
        ),
    },
    {
      header: t('Status'),
      cell: ({ state }) => <Badge tone={states[state].tone}>{t(states[state].label)}</Badge>,
    },
    { header: t('Given'), className: 'whitespace-nowrap', cell: ({ createdAt }) => dates.short(createdAt) },
    {
      header: t('Until'),
      className: 'whitespace-nowrap',
      cell: ({ expiresAt }) => dates.withTime(expiresAt),
    },
    {
      header: t('Link'),
      isAction: true,
      className: 'whitespace-nowrap md:text-end',
      cell: ({ state, article, path }) =>
        state === 'live' &&
        article && (
          <Button
            variant="secondary"
            size="small"
            className="needs-script relative"
            onClick={() => void shareLink(article.title, path)}
          >
            {t('Share link')}
            <span className="sr-only">: {article.title}</span>
          </Button>
        ),
    },
  ];
  return <Table caption={t('Your gift links')} columns={columns} rows={gifts} rowKey={({ _id }) => _id} />;
}
