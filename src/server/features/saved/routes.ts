import type { savedCalls } from '#contract/calls/saved.ts';
import { liveArticles, liveCards, requireLive } from '#server/features/articles/read-articles.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';

export function savedRoutes({ db }: Platform): Handlers<typeof savedCalls> {
  return {
    // An unpublished article keeps its row, so it is back in the list when it is back on the site.
    async 'GET /savedArticles'({ account, query }) {
      const saved = db
        .selectFrom('savedArticles')
        .select('articleId as id')
        .where('userId', '=', account.id)
        .where((eb) => eb.exists(liveArticles(db).where('articles.id', '=', eb.ref('articleId'))))
        .orderBy('savedArticles.savedAt', 'desc')
        .orderBy('savedArticles.articleId', 'desc');
      const { items, total } = await readPage(saved, query);
      return { items: await liveCards(db, items), total };
    },

    async 'GET /savedArticles/:id'({ account, params }) {
      await requireLive(db, params.id);
      const saved = db.selectFrom('savedArticles').select('savedAt').where('userId', '=', account.id);
      return { isSaved: (await saved.where('articleId', '=', params.id).executeTakeFirst()) !== undefined };
    },

    async 'PUT /savedArticles/:id'({ account, params, act }) {
      await requireLive(db, params.id);
      await db
        .insertInto('savedArticles')
        .values({ userId: account.id, articleId: params.id, savedAt: act.at.toISOString() })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return { isSaved: true };
    },

    async 'DELETE /savedArticles/:id'({ account, params }) {
      const { numDeletedRows } = await db
        .deleteFrom('savedArticles')
        .where('userId', '=', account.id)
        .where('articleId', '=', params.id)
        .executeTakeFirst();
      if (numDeletedRows === 0n) await requireLive(db, params.id);
      return { isSaved: false };
    },
  };
}
