import { sql } from 'kysely';
import type { analyticsCalls } from '#contract/calls/analytics.ts';
import { articleCounts } from '#server/features/articles/article-counts.ts';
import { seekPage } from '#server/platform/database/counted-list.ts';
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
      const publisherName = sql<string>`(select name from publishers where publishers.id = "publisherId")`;
      const rows = db
        .selectFrom('articles')
        .where('status', '!=', 'binned')
        .select(['id as _id', publisherName.as('publisherName'), 'status']);
      const counts = articleCounts(db, 'submittedAt').where('status', '!=', 'binned');
      return seekPage({ rows, counts, time: 'submittedAt' }, query);
    },

    'GET /analytics/overview': ({ now }) => readOverview(db, now),

    'GET /analytics/report': async ({ query, account, now }) =>
      readReport(db, await scopeOf(db, query, account, now)),

    'GET /analytics/report.csv': async ({ query, account, now }) =>
      reportCsv[query.table](db, await scopeOf(db, query, account, now)),
  };
}
