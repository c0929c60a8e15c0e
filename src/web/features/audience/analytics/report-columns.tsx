import { Link } from 'react-router';
import type { Figures, Report } from '#contract/calls/analytics.ts';
import { formatMoney, type Money } from '#contract/money.ts';
import { formatCount } from '#web/shared/formats/counts.ts';
import type { Column } from '#web/ui/table.tsx';
import { nameOfDay } from './days.ts';

type Row<List extends 'days' | 'articles' | 'publishers'> = Report[List][number];

const figureClass = 'md:w-24 md:text-right';

function figure(header: string, name: keyof Figures): Column<Figures> {
  return { header, cell: (row) => formatCount(row[name]), className: figureClass };
}

const paywallViews = figure('Paywall views', 'paywallViews');
const purchases = figure('Purchases', 'purchases');
export const figureColumns = [
  figure('Views', 'views'),
  paywallViews,
  figure('Pass reads', 'passReads'),
  purchases,
];

/** Currencies are never added together. */
export function formatSums(sums: Money[]): string {
  return sums.map(formatMoney).join(' + ') || '–';
}

export const dayColumns: Column<Row<'days'>>[] = [
  { header: 'Day', isMain: true, className: 'font-medium', cell: ({ day }) => nameOfDay(day) },
  ...figureColumns,
];

const article: Column<Row<'articles'>> = {
  header: 'Article',
  isMain: true,
  cell: ({ articleTitle, publisherName, path }) => (
    <>
      <p className="font-medium">
        {path ? (
          <Link to={path} className="hover:text-accent hover:underline">
            <bdi>{articleTitle}</bdi>
          </Link>
        ) : (
          <bdi>{articleTitle}</bdi>
        )}
      </p>
      <p className="small-print">
        <bdi>{publisherName}</bdi>
        {!path && ' · no longer live'}
      </p>
    </>
  ),
};

export const articleColumns = [article, ...figureColumns];
export const bestSellerColumns = [article, paywallViews, purchases];

export const publisherColumns: Column<Row<'publishers'>>[] = [
  {
    header: 'Publisher',
    isMain: true,
    className: 'font-medium',
    cell: (row) => <bdi>{row.publisherName}</bdi>,
  },
  ...figureColumns,
];

export const shareColumn: Column<Row<'publishers'>> = {
  header: 'Share',
  className: figureClass,
  cell: ({ share }) => `${(100 * (share ?? 0)).toFixed(1)}%`,
};

export const revenueColumn: Column<Row<'publishers'>> = {
  header: 'Revenue',
  className: `${figureClass} font-semibold`,
  cell: ({ revenue }) => formatSums(revenue),
};
