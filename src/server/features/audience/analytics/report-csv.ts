import type { Figures, Report, ReportTable } from '#contract/calls/analytics.ts';
import { t } from '#contract/messages.ts';
import { priceOf } from '#contract/money.ts';
import { type CsvColumn, writeCsv } from '#server/platform/csv.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { figuresByArticle, figuresByDay, viewsByReferrer } from './figures.ts';
import { readShares } from './report.ts';
import type { Scope } from './scope.ts';

type PublisherColumn = CsvColumn<Report['publishers'][number]>;

function figures(): CsvColumn<Figures>[] {
  return [
    { header: t('Views'), cell: (row) => row.views },
    { header: t('Paywall views'), cell: (row) => row.paywallViews },
    { header: t('Pass reads'), cell: (row) => row.passReads },
    { header: t('Purchases'), cell: (row) => row.purchases },
  ];
}

/** Each table of a report, with all its rows. */
export const reportCsv: Record<ReportTable, (db: Database, scope: Scope) => Promise<string>> = {
  days: async (db, scope) =>
    writeCsv([{ header: t('Day'), cell: (row) => row.day }, ...figures()], await figuresByDay(db, scope)),

  articles: async (db, scope) =>
    writeCsv(
      [
        { header: t('Article'), cell: (row) => row.articleTitle },
        { header: t('Publisher'), cell: (row) => row.publisherName },
        { header: t('Path'), cell: (row) => row.path },
        ...figures(),
      ],
      await figuresByArticle(db, scope),
    ),

  referrers: async (db, scope) =>
    writeCsv(
      [
        { header: t('Referrer'), cell: (row) => row.host },
        { header: t('Views'), cell: (row) => row.views },
      ],
      await viewsByReferrer(db, scope),
    ),

  async publishers(db, scope) {
    const { publishers, revenue } = await readShares(db, scope);
    const share: PublisherColumn = {
      header: t('Share of pass reads (%)'),
      cell: (row) => Number((100 * (row.share ?? 0)).toFixed(2)),
    };
    const parts = revenue.map(({ currency }, index): PublisherColumn => ({
      header: t('Share of revenue ({currency})', { currency: currency.toUpperCase() }),
      cell: (row) => priceOf({ amount: row.revenue[index]?.amount ?? 0, currency }),
    }));
    const name: PublisherColumn = { header: t('Publisher'), cell: (row) => row.publisherName };
    return writeCsv([name, ...figures(), ...(scope.authorId ? [] : [share, ...parts])], publishers);
  },
};
