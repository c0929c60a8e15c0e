import type { Updateable } from 'kysely';
import { giveAuthorSlug, giveSlug } from '#server/features/addresses/slugs.ts';
import { indexArticle } from '#server/features/search/index-article.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { foldTitle } from '#server/platform/fold.ts';
import type { PageCache } from '#server/platform/pages/page-cache.ts';
import { type ArticleState, changeState } from './article-state.ts';
import { tagsOf } from './revision.ts';

/** Makes a version the one that lists and filters go by. For an approved article, that puts it live. */
export async function showVersion(tx: Database, articleId: string, version: number): Promise<void> {
  const revision = await tx
    .selectFrom('revisions')
    .select(['title', 'publisherId', 'tags'])
    .where('articleId', '=', articleId)
    .where('version', '=', version)
    .executeTakeFirstOrThrow();
  const { status, postedAt, slug, authorId } = await tx
    .updateTable('articles')
    .set({ shownVersion: version, publisherId: revision.publisherId, foldedTitle: foldTitle(revision.title) })
    .where('id', '=', articleId)
    .returning(['status', 'postedAt', 'slug', 'authorId'])
    .executeTakeFirstOrThrow();
  if (status === 'approved') {
    await giveSlug(tx, 'articles', { id: articleId, slug }, revision.title);
    if (authorId) await giveAuthorSlug(tx, authorId);
  }

  await tx.deleteFrom('articleTags').where('articleId', '=', articleId).execute();
  const tags = status === 'approved' ? tagsOf(revision).map((tag) => ({ tag, articleId, postedAt })) : [];
  if (tags.length > 0) await tx.insertInto('articleTags').values(tags).execute();
  if (status === 'approved') await indexArticle(tx, articleId);
}

/** Moves an article to a state that is not public, and out of the search, the tags, the featured pair and the schedule. */
export async function takeDown(
  tx: Database,
  article: ArticleState,
  state: Updateable<Tables['articles']>,
): Promise<void> {
  await changeState(tx, article, { ...state, featuredAt: null, publishAt: null });
  await tx.deleteFrom('articleTags').where('articleId', '=', article.id).execute();
  await indexArticle(tx, article.id);
}

/** For any change in what the public sees of an article. */
export function clearPagesOf(pageCache: PageCache, articleId: string): void {
  pageCache.clear('articles', `article:${articleId}`);
}
