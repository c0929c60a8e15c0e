import type { analyticsCalls } from '#contract/calls/analytics.ts';
import type { growthCalls } from '#contract/calls/growth.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Identify } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { viewCounting } from './count-view.ts';
import { readInsights } from './insights.ts';
import { leadingStories } from './leading-stories.ts';
import { readOverview } from './overview.ts';
import { publisherOfEach } from './publisher-of-each.ts';
import { readReport } from './report.ts';
import { reportCsv } from './report-csv.ts';
import { scopeOf } from './scope.ts';
import { subscribersByMonth } from './subscribers-by-month.ts';
import type { ViewCounter } from './view-counter.ts';

export function analyticsRoutes(
  platform: Platform,
  views: ViewCounter,
  identify: Identify,
): Handlers<typeof analyticsCalls & typeof growthCalls> {
  const { db } = platform;
  return {
    'PATCH /approvedArticles/:id/view': viewCounting(platform, views, identify),

    'GET /insights'({ now, shows }) {
      shows('readers');
      return readInsights(db, now);
    },

    'GET /analyticsArticles': ({ query }) => publisherOfEach(db, query),

    'GET /analytics/overview': ({ now }) => readOverview(db, now),

    'GET /revenue/subscribers': ({ now }) => subscribersByMonth(db, now),

    'GET /revenue/stories': ({ now }) => leadingStories(db, now),

    'GET /analytics/report': async ({ query, account, now }) =>
      readReport(db, await scopeOf(db, query, account, now)),

    'GET /analytics/report.csv': async ({ query, account, now }) =>
      reportCsv[query.table](db, await scopeOf(db, query, account, now)),
  };
}
