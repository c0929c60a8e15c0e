import type { bylineCalls } from '#contract/calls/bylines.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { findCandidates } from './find-candidates.ts';
import { listOwnBylines, removeOwnByline } from './own-bylines.ts';

export function bylineRoutes({ db }: Platform): Handlers<typeof bylineCalls> {
  return {
    'GET /bylineCandidates': ({ query, account }) => findCandidates(db, query.search, account),

    'GET /myBylines': ({ query, account }) => listOwnBylines(db, account.id, query),

    async 'DELETE /myBylines/:id'({ params, account, act }) {
      await removeOwnByline(db, params.id, account.id, act);
      return { deletedCount: 1 };
    },
  };
}
