import { pageCalls } from '#contract/calls/pages.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { listPages, readSitePage, writePage } from './pages.ts';

export function pageRoutes({ db }: Platform): Handlers<typeof pageCalls> {
  return {
    'GET /pages': () => listPages(db),

    'GET /pages/:slug': ({ params }) => readSitePage(db, params.slug),

    async 'PUT /pages/:slug'({ params, body, act }) {
      const version = await writePage(db, { ...params, ...body }, act);
      return { modifiedCount: 1, version };
    },
  };
}
