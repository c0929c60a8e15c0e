import type { ReactNode } from 'react';
import { Link, useRevalidator } from 'react-router';
import type { StatementMonth } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { formatSums, sumByCurrency } from '#contract/money.ts';
import { api } from '#web/api/api.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { type Column, Table } from '#web/ui/table.tsx';
import { PaidStatus } from './paid-status.tsx';

type Row = StatementMonth['statements'][number];

export function StatementTable({ month: { statements, closedAt } }: { month: StatementMonth }): ReactNode {
  const className = 'tabular-nums md:text-end';
  const columns: Column<Row>[] = [
    { header: t('Payee'), isMain: true, cell: (row) => <PayeeName row={row} /> },
    { header: t('Paid reads'), className, cell: ({ reads }) => formatCount(reads) },
    { header: t('From the pool'), className, cell: ({ shares }) => formatSums(shares) },
    { header: t('Fees'), className, cell: ({ fees }) => formatSums(sumByCurrency(fees)) },
    { header: t('Total'), className: `${className} font-semibold`, cell: ({ totals }) => formatSums(totals) },
  ];
  const whenClosed: Column<Row>[] = [
    { header: t('Status'), cell: ({ paidAt }) => <PaidStatus paidAt={paidAt} /> },
    {
      header: t('Actions'),
      isAction: true,
      cell: ({ _id, paidAt }) => _id && <MarkPaid id={_id} isPaid={paidAt !== null} />,
    },
  ];
  return (
    <Table
      caption={t('Statements')}
      columns={closedAt ? [...columns, ...whenClosed] : columns}
      rows={statements}
      rowKey={(row) => row._id ?? statements.indexOf(row)}
    />
  );
}

function PayeeName({ row: { _id, payeeName, payeeEmail, to } }: { row: Row }): ReactNode {
  const name = <bdi className="font-semibold">{payeeName}</bdi>;
  return (
    <>
      {_id ? (
        <Link to={`/statements/${_id}`} className="link">
          {name}
        </Link>
      ) : (
        name
      )}
      <p className="small-print">{payeeEmail ?? (to === 'publisher' && t('No account is named'))}</p>
    </>
  );
}

function MarkPaid({ id, isPaid }: { id: string; isPaid: boolean }): ReactNode {
  const { revalidate } = useRevalidator();
  async function mark(): Promise<void> {
    await api(isPaid ? 'DELETE /statements/:id/paid' : 'PUT /statements/:id/paid', { params: { id } });
    await revalidate();
  }
  return (
    <ActionButton variant="text" className="whitespace-nowrap" action={mark}>
      {isPaid ? t('Mark as not paid') : t('Mark as paid')}
    </ActionButton>
  );
}
