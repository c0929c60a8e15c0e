import type { guestCalls } from '#contract/calls/guests.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { editGuest, listGuests, publicGuest, readGuest } from './guests.ts';

export function guestRoutes({ db }: Platform): Handlers<typeof guestCalls> {
  return {
    async 'GET /guestProfiles/:id'({ params, shows }) {
      const id = await idBehind(db, 'guests', params.id);
      shows(`person:${id}`, 'articles');
      return publicGuest(db, id);
    },

    'GET /guests': ({ query }) => listGuests(db, query),

    'GET /guests/:id': ({ params }) => readGuest(db, params.id),

    async 'PATCH /guests/:id'({ params, body, act }) {
      await editGuest(db, params.id, body, act);
      return { modifiedCount: 1 };
    },
  };
}
