import type { Figures, Report } from '#contract/calls/analytics.ts';
import { sumTakings } from '#server/features/billing/passes/revenue.ts';
import { shareOut } from '#server/features/billing/statements/share-out.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { figuresByArticle, figuresByDay, figuresByPublisher, viewsByReferrer } from './figures.ts';
import type { Scope } from './scope.ts';

const listed = 15;

export async function readReport(db: Database, scope: Scope): Promise<Report> {
  const { from, to, today, timeZone } = scope;
  const days = await figuresByDay(db, scope);
  const total = (figure: keyof Figures): number => days.reduce((sum, day) => sum + day[figure], 0);
  return {
    from,
    to,
    today,
    timeZone,
    of: scope.authorId ? 'mine' : 'paper',
    showsMoney: scope.showsMoney,
    totals: {
      views: total('views'),
      paywallViews: total('paywallViews'),
      passReads: total('passReads'),
      purchases: total('purchases'),
    },
    days,
    articles: await figuresByArticle(db, scope, { rank: 'views', limit: listed }),
    bestSellers: await figuresByArticle(db, scope, { rank: 'purchases', limit: listed }),
    referrers: await viewsByReferrer(db, scope, listed),
    ...(await readShares(db, scope)),
  };
}

/** Shares are the paper's business, so an author's report has none. */
export async function readShares(
  db: Database,
  scope: Scope,
): Promise<Pick<Report, 'publishers' | 'revenue'>> {
  const publishers = await figuresByPublisher(db, scope);
  if (scope.authorId)
    return { revenue: [], publishers: publishers.map((row) => ({ ...row, share: null, revenue: [] })) };

  const takings = scope.showsMoney ? await sumTakings(db, scope.span) : [];
  const revenue = takings.map(({ net, currency }) => ({ amount: net, currency }));
  const reads = publishers.map(({ passReads }) => passReads);
  const allReads = reads.reduce((sum, count) => sum + count, 0);
  const divided = revenue.map(({ amount, currency }) => ({ currency, parts: shareOut(amount, reads) }));
  return {
    revenue,
    publishers: publishers.map((row, index) => ({
      ...row,
      share: allReads && row.passReads / allReads,
      revenue: divided.map(({ currency, parts }) => ({ amount: parts[index] ?? 0, currency })),
    })),
  };
}
