import type { tagCalls } from '#contract/calls/tags.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addTag, moveTag, removeTag, renameTag } from './edit-tags.ts';

export function tagRoutes({ db }: Platform): Handlers<typeof tagCalls> {
  return {
    'POST /tags': async ({ body, act }) => ({ insertedId: await addTag(db, body.label, act) }),

    async 'PATCH /tags/:id'({ params, body, act }) {
      return { modifiedCount: Number(await renameTag(db, { value: params.id, ...body }, act)) };
    },

    async 'PUT /tags/:id/place'({ params, body, act }) {
      return { modifiedCount: Number(await moveTag(db, params.id, body.place, act)) };
    },

    async 'DELETE /tags/:id'({ params, act }) {
      return { deletedCount: Number(await removeTag(db, params.id, act)) };
    },
  };
}
