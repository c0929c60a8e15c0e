import type { lookCalls } from '#contract/calls/look.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { editLook, readLook } from './edit-look.ts';

export function lookRoutes({ db }: Platform): Handlers<typeof lookCalls> {
  return {
    'GET /site/look': () => readLook(db),
    'PATCH /site/look': ({ body, act }) => editLook(db, body, act),
  };
}
