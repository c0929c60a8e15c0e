import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { ArticleCard, ArticleDetails, ArticleFilters, Manuscript } from '#contract/calls/articles.ts';
import type { Paging } from '#contract/fields.ts';
import { readSettings } from '#server/features/site/site-settings.ts';
import { contains, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account, Viewer } from '#server/platform/http/viewer.ts';
import { articleFor, cardOf, manuscriptFor } from './article-door.ts';
import { cardRows, inOrderOf, type WhichVersion, wholeRows } from './article-rows.ts';
import { correctionsOf } from './corrections.ts';

export type ArticleIds = SelectQueryBuilder<Tables, 'articles', { id: string }>;

export function liveArticles(db: Database): ArticleIds {
  return db.selectFrom('articles').select('articles.id').where('articles.status', '=', 'approved');
}

export function newestFirst(articles: ArticleIds): ArticleIds {
  return articles.orderBy('articles.postedAt', 'desc').orderBy('articles.id', 'desc');
}

export async function liveCards(db: Database, found: { id: string }[]): Promise<ArticleCard[]> {
  const rows = await inOrderOf(cardRows(db, 'shownVersion'), found);
  return rows.filter(({ status }) => status === 'approved').map(cardOf);
}

export async function requireLive(db: Database, id: string): Promise<{ views: number }> {
  const article = await liveArticles(db).select('views').where('id', '=', id).executeTakeFirst();
  if (!article) throw notFound('article');
  return article;
}

export async function readArticle(db: Database, id: string, viewer: Viewer): Promise<ArticleDetails> {
  const row = await wholeRows(db, 'shownVersion')
    .where('articles.id', '=', id)
    .where('status', '=', 'approved')
    .executeTakeFirst();
  if (!row) throw notFound('article');
  const article = articleFor(row, viewer, await correctionsOf(db, id));
  return article.locked ? { ...article, plans: (await readSettings(db)).plans } : article;
}

export function listArticles(db: Database, filters: ArticleFilters): Promise<Page<ArticleCard>> {
  const { search, publisher, author, tags = [] } = filters;
  let articles = liveArticles(db);
  if (search) articles = articles.where(contains('foldedTitle', search));
  if (author) articles = articles.where('authorId', '=', author);
  if (publisher) {
    const named = db.selectFrom('publishers').select('id').where('foldedName', '=', fold(publisher));
    articles = articles.where('publisherId', '=', named);
  }
  const wanted = [
    ...new Set([tags].flat().flatMap((list) => list.split(',').map((tag) => tag.trim()))),
  ].filter(Boolean);
  if (wanted.length > 0) articles = articles.where('id', 'in', withEveryTag(db, wanted));
  return pageOfCards(db, articles, filters);
}

export function listPremiumArticles(db: Database, paging: Paging): Promise<Page<ArticleCard>> {
  return pageOfCards(db, liveArticles(db).where('isPremium', '=', 1), paging);
}

export async function listManuscripts(
  db: Database,
  authorId: string,
  account: Account,
  { status, ...paging }: Paging & { status?: 'binned' },
): Promise<Page<Manuscript>> {
  const written = db
    .selectFrom('articles')
    .select('id')
    .where('authorId', '=', authorId)
    .where('status', status ? '=' : '!=', 'binned');
  const { items, total } = await readPage(
    written.orderBy(status ? 'binnedAt' : 'submittedAt', 'desc').orderBy('id', 'desc'),
    paging,
  );
  const rows = await inOrderOf(wholeRows(db, 'version'), items);
  return { items: rows.map((row) => manuscriptFor(row, account)), total };
}

export async function readManuscript(
  db: Database,
  id: string,
  account: Account,
  which: WhichVersion = 'version',
): Promise<Manuscript> {
  const row = await wholeRows(db, which).where('articles.id', '=', id).executeTakeFirst();
  if (!row) throw notFound('article');
  return manuscriptFor(row, account);
}

function withEveryTag(
  db: Database,
  tags: string[],
): SelectQueryBuilder<Tables, 'articleTags', { articleId: string }> {
  return db
    .selectFrom('articleTags')
    .select('articleId')
    .where('tag', 'in', tags)
    .groupBy('articleId')
    .having((eb) => eb.fn.countAll(), '=', tags.length);
}

async function pageOfCards(db: Database, articles: ArticleIds, paging: Paging): Promise<Page<ArticleCard>> {
  const { items, total } = await readPage(newestFirst(articles), paging);
  return { items: await liveCards(db, items), total };
}
