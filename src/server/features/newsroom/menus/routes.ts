import type { menuCalls } from '#contract/calls/menus.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { editMenus, readMenus } from './menus.ts';

export function menuRoutes({ db }: Platform): Handlers<typeof menuCalls> {
  return {
    'GET /site/menus': () => readMenus(db),
    'PATCH /site/menus': ({ body, act }) => editMenus(db, body, act),
  };
}
