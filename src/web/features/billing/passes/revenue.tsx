import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { Takings } from '#contract/calls/payments.ts';
import { msg, t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { nameOfMonth } from '#contract/months.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { type Column, Table } from '#web/ui/table.tsx';

type RevenueFigures = Answer<'GET /revenue'>;

const sum =
  (part: 'net' | 'gross' | 'refunded' | 'disputed' | 'tax') =>
  (takings: Takings): string =>
    formatMoney({ amount: takings[part] ?? 0, currency: takings.currency });

const taxFigure = { name: msg('Tax'), inCurrency: msg('Tax in {currency}'), cell: sum('tax') };

const allFigures = [
  { name: msg('Net revenue'), inCurrency: msg('Net revenue in {currency}'), cell: sum('net') },
  { name: msg('Taken'), inCurrency: msg('Taken in {currency}'), cell: sum('gross') },
  { name: msg('Refunded'), inCurrency: msg('Refunded in {currency}'), cell: sum('refunded') },
  { name: msg('Disputed'), inCurrency: msg('Disputed in {currency}'), cell: sum('disputed') },
  taxFigure,
  {
    name: msg('Payments'),
    inCurrency: msg('Payments in {currency}'),
    cell: ({ payments }: Takings) => formatCount(payments),
  },
];

/** Currencies are never added together. */
export function Revenue({ totals, months }: RevenueFigures): ReactNode {
  if (totals.length === 0) return null;
  const hasTax = totals.some(({ tax }) => tax);
  const figures = allFigures.filter((figure) => hasTax || figure !== taxFigure);
  return (
    <section aria-label={t('Revenue')} className="mb-6 border-t border-ink">
      {totals.map((takings) => (
        <dl
          key={takings.currency}
          className={clsx(
            'grid grid-cols-2 gap-x-6 border-b py-2 sm:grid-cols-3',
            !hasTax && 'xl:grid-cols-5',
          )}
        >
          {figures.map(({ name, inCurrency, cell }, index) => (
            <div key={index} className="py-2 max-sm:first:col-span-2">
              <dt className="small-print">
                {totals.length > 1 ? t(inCurrency, { currency: takings.currency.toUpperCase() }) : t(name)}
              </dt>
              <dd className="headline mt-2 text-3xl tabular-nums">{cell(takings)}</dd>
            </div>
          ))}
        </dl>
      ))}
      {months.length > 0 && (
        <details>
          <summary className="py-3 text-sm font-semibold hover:text-accent">
            {t('The last 12 months')}
          </summary>
          <Table
            caption={t('Revenue by month')}
            columns={monthColumns(figures)}
            rows={months}
            rowKey={({ month, currency }) => month + currency}
          />
        </details>
      )}
    </section>
  );
}

function monthColumns(figures: typeof allFigures): Column<RevenueFigures['months'][number]>[] {
  return [
    {
      header: t('Month'),
      isMain: true,
      className: 'font-semibold',
      cell: ({ month }) => nameOfMonth(month),
    },
    ...figures.map(({ name, cell }) => ({ header: t(name), cell, className: 'md:text-end' })),
  ];
}
