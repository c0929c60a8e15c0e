import type { ReactNode } from 'react';
import type { EditionSummary } from '#contract/calls/editions.ts';
import { editionDeskPath } from '#contract/editions.ts';
import { msg, t } from '#contract/messages.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { Link } from '#web/ui/link.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { EditionBadge, EditionLine, nameOfEdition } from './edition-status.tsx';

const counts = [
  ['sent', msg('Sent|a number of letters')],
  ['visits', msg('Visits')],
  ['sales', msg('Sales')],
  ['left', msg('Left')],
] as const;

export function EditionsTable({ editions }: { editions: EditionSummary[] }): ReactNode {
  const columns: Column<EditionSummary>[] = [
    {
      header: t('Edition'),
      isMain: true,
      cell: (edition) => (
        <>
          <Link
            to={editionDeskPath(edition._id)}
            dir="auto"
            className="quiet-link font-serif text-lg leading-tight font-semibold"
          >
            {nameOfEdition(edition)}
          </Link>
          <p className="small-print font-normal">
            <EditionLine edition={edition} />
          </p>
        </>
      ),
    },
    { header: t('Status'), cell: (edition) => <EditionBadge {...edition} /> },
    ...counts.map(([name, label]) => ({
      header: t(label),
      className: 'tabular-nums max-md:has-data-none:hidden!',
      cell: (edition: EditionSummary) =>
        edition.startedAt ? formatCount(edition[name]) : <span data-none>–</span>,
    })),
  ];
  return <Table caption={t('Editions')} columns={columns} rows={editions} rowKey={({ _id }) => _id} />;
}
