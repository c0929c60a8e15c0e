import type { analyticsCalls } from '#contract/calls/analytics.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readInsights } from './insights.ts';
import { readOverview } from './overview.ts';
import { publisherOfEach } from './publisher-of-each.ts';
import { reportCsv } from './report-csv.ts';
import { readReport } from './report.ts';
import { scopeOf } from './scope.ts';

export function analyticsRoutes({ db }: Platform): Handlers<typeof analyticsCalls> {
  return {
    'GET /insights'({ now, shows }) {
      shows('readers');
      return readInsights(db, now);
    },

    'GET /analyticsArticles': ({ query }) => publisherOfEach(db, query),

    'GET /analytics/overview': ({ now }) => readOverview(db, now),

    'GET /analytics/report': async ({ query, account, now }) =>
      readReport(db, await scopeOf(db, query, account, now)),

    'GET /analytics/report.csv': async ({ query, account, now }) =>
      reportCsv[query.table](db, await scopeOf(db, query, account, now)),
  };
}
