import { pageCalls } from '#contract/calls/pages.ts';
import { type Text, withLinked } from '#server/features/newsroom/articles/look-up-linked.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addEmptyPage, deletePage } from './add-and-delete.ts';
import { listPages, readSitePage, writePage } from './pages.ts';

export function pageRoutes({ db }: Platform): Handlers<typeof pageCalls> {
  return {
    'GET /pages': () => listPages(db),

    'POST /pages': ({ body, act }) => addEmptyPage(db, body, act),

    async 'GET /pages/:slug'({ params, shows }) {
      const page = await readSitePage(db, params.slug);
      const { articleBody: html, linked } = await withLinked<Text>(db, { articleBody: page.html });
      if (linked) shows('articles');
      return { ...page, html, linked };
    },

    async 'PUT /pages/:slug'({ params, body, act }) {
      const version = await writePage(db, { ...params, ...body }, act);
      return { modifiedCount: 1, version };
    },

    async 'DELETE /pages/:slug'({ params, act }) {
      await deletePage(db, params.slug, act);
      return { deletedCount: 1 };
    },
  };
}
