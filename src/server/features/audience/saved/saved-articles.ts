import type { Page } from '#contract/call.ts';
import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Paging } from '#contract/fields.ts';
import { liveArticles, liveCards, requireLive } from '#server/features/newsroom/articles/read-articles.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** An unpublished article keeps its row, so it is back in the list when it is back on the site. */
export async function listSaved(db: Database, userId: string, paging: Paging): Promise<Page<ArticleCard>> {
  const saved = db
    .selectFrom('savedArticles')
    .select('articleId as id')
    .where('userId', '=', userId)
    .where((eb) => eb.exists(liveArticles(db).where('articles.id', '=', eb.ref('articleId'))))
    .orderBy('savedArticles.savedAt', 'desc')
    .orderBy('savedArticles.articleId', 'desc');
  const { items, total } = await readPage(saved, paging);
  return { items: await liveCards(db, items), total };
}

export async function hasSaved(db: Database, userId: string, articleId: string): Promise<boolean> {
  await requireLive(db, articleId);
  const saved = db.selectFrom('savedArticles').select('savedAt').where('userId', '=', userId);
  return (await saved.where('articleId', '=', articleId).executeTakeFirst()) !== undefined;
}

export async function saveArticle(db: Database, userId: string, articleId: string, now: Date): Promise<void> {
  await requireLive(db, articleId);
  await db
    .insertInto('savedArticles')
    .values({ userId, articleId, savedAt: now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

export async function unsaveArticle(db: Database, userId: string, articleId: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('savedArticles')
    .where('userId', '=', userId)
    .where('articleId', '=', articleId)
    .executeTakeFirst();
  if (numDeletedRows === 0n) await requireLive(db, articleId);
}
