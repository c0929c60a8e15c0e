import type { sponsorCalls } from '#contract/calls/sponsors.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addSponsor, deleteSponsor, editSponsor } from './edit-sponsors.ts';
import { listSponsors, readSponsor } from './read-sponsors.ts';

export function sponsorRoutes({ db }: Platform): Handlers<typeof sponsorCalls> {
  return {
    'GET /sponsors': ({ query, now }) => listSponsors(db, query, now),

    'POST /sponsors': ({ body, act }) => addSponsor(db, body, act),

    'GET /sponsors/:id': ({ params, now }) => readSponsor(db, params.id, now),

    'PUT /sponsors/:id': ({ params, body, act }) => editSponsor(db, params.id, body, act),

    async 'DELETE /sponsors/:id'({ params, act }) {
      await deleteSponsor(db, params.id, act);
      return { deletedCount: 1 };
    },
  };
}
