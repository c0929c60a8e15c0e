import type { planCalls } from '#contract/calls/plans.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { editPlans, readOffer } from './edit-plans.ts';

export function planRoutes({ db }: Platform): Handlers<typeof planCalls> {
  return {
    'GET /plans': () => readOffer(db),

    'PUT /plans': ({ body, act }) => editPlans(db, body, act),
  };
}
