import type { mediaCalls } from '#contract/calls/media.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { deleteMedia, editPicture, keepInLibrary, openMedia } from './edit-media.ts';
import { listMedia, readFocus } from './find-media.ts';

export function mediaRoutes({ db }: Platform): Handlers<typeof mediaCalls> {
  return {
    'GET /media': ({ query, account }) => listMedia(db, query, account),

    'PUT /media': ({ body, account, act }) => keepInLibrary(db, body.url, account, act),

    'GET /media/:id': ({ params, account }) => openMedia(db, params.id, account),

    'GET /media/:id/focus': ({ params }) => readFocus(db, params.id),

    async 'PATCH /media/:id'({ params, body, account, act }) {
      await editPicture(db, params.id, body, account, act);
      return { modifiedCount: 1 };
    },

    async 'DELETE /media/:id'({ params, account, act }) {
      await deleteMedia(db, params.id, account, act);
      return { deletedCount: 1 };
    },
  };
}
