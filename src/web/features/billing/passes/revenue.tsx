import type { ReactNode } from 'react';
import type { Answer } from '#contract/api.ts';
import type { Takings } from '#contract/calls/payments.ts';
import { t } from '#contract/messages.ts';
import { formatMoney } from '#contract/money.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import { type Column, Table } from '#web/ui/table.tsx';

type RevenueFigures = Answer<'GET /revenue'>;

const monthNames = new Intl.DateTimeFormat('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

const sum =
  (part: 'net' | 'gross' | 'refunded' | 'disputed') =>
  (takings: Takings): string =>
    formatMoney({ amount: takings[part], currency: takings.currency });

const figures = [
  { header: 'Net revenue', cell: sum('net') },
  { header: 'Taken', cell: sum('gross') },
  { header: 'Refunded', cell: sum('refunded') },
  { header: 'Disputed', cell: sum('disputed') },
  { header: 'Payments', cell: ({ payments }: Takings) => formatCount(payments) },
];

const columns: Column<RevenueFigures['months'][number]>[] = [
  {
    header: 'Month',
    isMain: true,
    className: 'font-semibold',
    cell: ({ month }) => monthNames.format(new Date(`${month}-01`)),
  },
  ...figures.map((figure) => ({ ...figure, className: 'md:text-right' })),
];

/** Currencies are never added together. */
export function Revenue({ totals, months }: RevenueFigures): ReactNode {
  if (totals.length === 0) return null;
  return (
    <section aria-label={t('Revenue')} className="mb-6 border-t border-ink">
      {totals.map((takings) => (
        <dl
          key={takings.currency}
          className="grid grid-cols-2 gap-x-6 border-b py-2 sm:grid-cols-3 xl:grid-cols-5"
        >
          {figures.map(({ header, cell }) => (
            <div key={header} className="py-2 max-sm:first:col-span-2">
              <dt className="small-print">
                {header}
                {totals.length > 1 && ` in ${takings.currency.toUpperCase()}`}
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
            columns={columns}
            rows={months}
            rowKey={({ month, currency }) => month + currency}
          />
        </details>
      )}
    </section>
  );
}
