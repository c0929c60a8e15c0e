import type { redirectCalls } from '#contract/calls/redirects.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addList } from './add-list.ts';
import { addRedirect, deleteRedirect, editRedirect, listRedirects, readRedirect } from './redirects.ts';

export function redirectRoutes(platform: Platform): Handlers<typeof redirectCalls> {
  const { db } = platform;
  return {
    'GET /redirects': ({ query }) => listRedirects(db, query),

    'POST /redirects': ({ body, act }) => addRedirect(platform, body, act),

    'PATCH /redirects': ({ body, act }) => addList(platform, body.text, act),

    'GET /redirects/:id': ({ params }) => readRedirect(db, params.id),

    'PUT /redirects/:id': ({ params, body, act }) => editRedirect(platform, params.id, body, act),

    async 'DELETE /redirects/:id'({ params, act }) {
      await deleteRedirect(db, params.id, act);
      return { deletedCount: 1 };
    },
  };
}
