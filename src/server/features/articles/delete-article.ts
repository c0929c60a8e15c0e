import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, notFound, type Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { cardRows } from './article-rows.ts';
import { clearPagesOf } from './show-version.ts';

/** An author may delete any article of their own. The desk may delete anyone's, unless it is premium. */
export async function deleteArticle(
  { db, pageCache }: Platform,
  id: string,
  by: 'author' | 'desk',
  act: Act,
): Promise<{ deletedCount: number }> {
  await db.transaction().execute(async (tx) => {
    const article = await cardRows(tx, 'shownVersion').where('articles.id', '=', id).executeTakeFirst();
    if (!article || (by === 'author' && article.authorId !== act.actorId)) throw notFound('article');
    const { numDeletedRows } = await tx
      .deleteFrom('articles')
      .where('id', '=', id)
      .$if(by === 'desk', (deletion) => deletion.where('isPremium', '=', 0))
      .executeTakeFirst();
    if (numDeletedRows === 0n) throw await whyUndeletable(tx, id);
    await audit(tx, act, 'article.deleted', id, article.title);
  });
  clearPagesOf(pageCache, id);
  return { deletedCount: 1 };
}

async function whyUndeletable(tx: Database, id: string): Promise<Problem> {
  const isThere = await tx.selectFrom('articles').select('id').where('id', '=', id).executeTakeFirst();
  if (!isThere) return notFound('article');
  return conflict('A premium article cannot be deleted. Remove its premium mark first.');
}
