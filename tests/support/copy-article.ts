/** Writes copies of a live article straight to the database, many times quicker than the API could. */
export async function copyArticle({ platform: { db, pageCache } }, id, count, changes = {}) {
  const article = await db.selectFrom('articles').selectAll().where('id', '=', id).executeTakeFirst();
  const revision = await db
    .selectFrom('revisions')
    .selectAll()
    .where('articleId', '=', id)
    .executeTakeFirst();
  for (let left = count; left > 0; left -= 500) {
    const ids = Array.from({ length: Math.min(left, 500) }, () => crypto.randomUUID());
    const articles = ids.map((copy) => ({ ...article, ...changes, id: copy, slug: copy }));
    const revisions = ids.map((articleId) => ({ ...revision, articleId }));
    await db.insertInto('articles').values(articles).execute();
    await db.insertInto('revisions').values(revisions).execute();
  }
  pageCache.clear(['articles']);
}
