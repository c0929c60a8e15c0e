import type { StatementMonth } from '#contract/calls/statements.ts';
import { t } from '#contract/messages.ts';
import { type Money, priceOf, sumByCurrency } from '#contract/money.ts';
import { writeCsv } from '#server/platform/csv.ts';

/** A row for each payee and currency, as a bank transfer needs them. */
export function monthCsv({ statements }: StatementMonth): string {
  const rows = statements.flatMap((statement) => statement.totals.map((total) => ({ ...statement, total })));
  return writeCsv(
    [
      { header: t('Month'), cell: (row) => row.month },
      { header: t('Payee'), cell: (row) => row.payeeName },
      { header: t('Email'), cell: (row) => row.payeeEmail },
      { header: t('Paid reads'), cell: (row) => row.reads },
      { header: t('Currency'), cell: (row) => row.total.currency.toUpperCase() },
      { header: t('Share|a part of a total'), cell: (row) => partOf(row.total, row.shares) },
      { header: t('Fees'), cell: (row) => partOf(row.total, row.fees) },
      { header: t('Total'), cell: (row) => priceOf(row.total) },
      { header: t('Marked paid'), cell: (row) => row.paidAt },
    ],
    rows,
  );
}

function partOf({ currency }: Money, parts: Money[]): number {
  return priceOf(sumByCurrency(parts).find((sum) => sum.currency === currency) ?? { amount: 0, currency });
}
