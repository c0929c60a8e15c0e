import type { analyticsCalls } from '#contract/calls/analytics.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readInsights } from './insights.ts';
import { readOverview } from './overview.ts';
import { reportCsv } from './report-csv.ts';
import { readReport } from './report.ts';
import { scopeOf } from './scope.ts';

export function analyticsRoutes({ db }: Platform): Handlers<typeof analyticsCalls> {
  return {
    'GET /insights'({ now, shows }) {
      shows('readers');
      return readInsights(db, now);
    },

    'GET /analyticsArticles'({ query }) {
      const articles = db
        .selectFrom('articles')
        .where('articles.status', '!=', 'binned')
        .innerJoin('publishers', 'publishers.id', 'articles.publisherId')
        .select(['articles.id as _id', 'name as publisherName', 'status'])
        .orderBy('articles.id', 'desc');
      return readPage(articles, query);
    },

    'GET /analytics/overview': ({ now }) => readOverview(db, now),

    'GET /analytics/report': async ({ query, account, now }) =>
      readReport(db, await scopeOf(db, query, account, now)),

    'GET /analytics/report.csv': async ({ query, account, now }) =>
      reportCsv[query.table](db, await scopeOf(db, query, account, now)),
  };
}
