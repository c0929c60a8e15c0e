import type { dashboardCalls } from '#contract/calls/dashboard.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { featuresInUse } from './features-in-use.ts';
import { findAnything } from './find-anything.ts';
import { readMyWork } from './my-work.ts';

export function dashboardRoutes({ db }: Platform, hasGateway: boolean): Handlers<typeof dashboardCalls> {
  return {
    'GET /dashboard/work': ({ account }) => readMyWork(db, account),

    'GET /dashboard/finds': ({ account, query }) => findAnything(db, account, query.q),

    'GET /dashboard/features': () => featuresInUse(db, hasGateway),
  };
}
