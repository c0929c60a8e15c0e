import { type Expression, type SelectQueryBuilder, sql, type SqlBool } from 'kysely';
import { articlePath } from '#contract/addresses.ts';
import type { Page } from '#contract/call.ts';
import type { ArticleCard, ArticleDetails, ArticleFilters, Manuscript } from '#contract/calls/articles.ts';
import type { Paging } from '#contract/fields.ts';
import { limits } from '#contract/limits.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { publisherNamed } from '#server/features/newsroom/publishers/publishers.ts';
import { compiledOnce } from '#server/platform/database/compiled-once.ts';
import { type Counts, seekPage } from '#server/platform/database/counted-list.ts';
import { holdsWords, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account, Viewer } from '#server/platform/http/viewer.ts';
import { articleFor, cardOf, manuscriptFor } from './article-answers.ts';
import { articleCounts, countsOfLive, liveCounts } from './article-counts.ts';
import {
  cardRows,
  inOrderOf,
  liveInOrderOf,
  type WhichVersion,
  type WholeRow,
  wholeRows,
} from './article-rows.ts';
import { correctionsOf } from './corrections.ts';
import { countsOnceEach, eachStoryOnce, hasTranslations, onceEach, versionsOf } from './each-story-once.ts';
import { lookUpLinked, withLinked } from './look-up-linked.ts';
import { storyLanguage } from './story-language.ts';

type ArticleIds = SelectQueryBuilder<Tables, 'articles', { id: string }>;

export function liveArticles(db: Database): ArticleIds {
  return db.selectFrom('articles').select('articles.id').where('articles.status', '=', 'approved');
}

/** Walks the index of an account's or a guest's bylines. It offers only `id` and `postedAt`. */
export function liveArticlesNaming(db: Database, personId: string): ArticleIds {
  const named = db
    .selectFrom('articleBylines')
    .select(['articleId as id', 'postedAt'])
    .where('personId', '=', personId)
    .where('status', '=', 'approved');
  return db.selectFrom(named.as('articles')).select('id');
}

/** Of a row of `articles`: whether its shown version names this account or guest. */
export function namesPerson(personId: string): Expression<SqlBool> {
  return sql`exists (
    select 1 from "articleBylines" as named where named."articleId" = articles.id and "personId" = ${personId}
  )`;
}

export function newestFirst(articles: ArticleIds): ArticleIds {
  return articles.orderBy('articles.postedAt', 'desc').orderBy('articles.id', 'desc');
}

export async function liveCards(db: Database, found: { id: string }[]): Promise<ArticleCard[]> {
  return (await liveInOrderOf(cardRows(db, 'shownVersion'), found)).map(cardOf);
}

const liveArticle = compiledOnce((db, id: string) =>
  liveArticles(db).select(['views', 'shownTags as tags']).where('id', '=', id),
);

const wholeLiveArticle = compiledOnce((db, id: string) =>
  wholeRows(db, 'shownVersion').where('articles.id', '=', id).where('status', '=', 'approved'),
);

export async function requireLive(db: Database, id: string): Promise<{ views: number; tags: string }> {
  const [article] = await liveArticle(db, id);
  if (!article) throw notFound('article');
  return article;
}

export async function readArticle(db: Database, id: string, viewer: Viewer): Promise<ArticleDetails> {
  return withLinked(db, await storedArticle(db, id, viewer));
}

export async function storedArticle(db: Database, id: string, viewer: Viewer): Promise<ArticleDetails> {
  const [row] = await wholeLiveArticle(db, id);
  if (!row) throw notFound('article');
  const article = await openedFor(db, row, viewer);
  return row.storyId ? { ...article, translations: await liveSiblings(db, row.storyId, id) } : article;
}

async function liveSiblings(
  db: Database,
  storyId: string,
  id: string,
): Promise<ArticleDetails['translations']> {
  const siblings = await db
    .selectFrom('articles')
    .select(['id', 'slug', 'status', storyLanguage.as('language')])
    .where('storyId', '=', storyId)
    .orderBy('id')
    .execute();
  return siblings
    .filter((row) => row.status === 'approved' && row.id !== id)
    .map((row) => ({ _id: row.id, language: row.language, path: articlePath(row) }));
}

async function openedFor(db: Database, row: WholeRow, viewer: Viewer): Promise<ArticleDetails> {
  const { id } = row;
  const corrections = await correctionsOf(db, id);
  const article = articleFor(row, viewer, corrections);
  if (!article.locked) return article;
  if (viewer.account && (await hasSpentFreeRead(db, viewer.account.id, id)))
    return articleFor(row, { ...viewer, openedArticleId: id }, corrections);
  return { ...article, plans: (await readSettings(db)).plans };
}

/** One free read opens a story in all its languages. */
export async function hasSpentFreeRead(db: Database, userId: string, articleId: string): Promise<boolean> {
  const spent = db.selectFrom('freeReads').select('spentAt').where('userId', '=', userId);
  const versions = versionsOf(db, articleId);
  const ofStory = spent.where((eb) => eb('articleId', '=', articleId).or('articleId', 'in', versions));
  return (await ofStory.executeTakeFirst()) !== undefined;
}

export async function listArticles(db: Database, filters: ArticleFilters): Promise<Page<ArticleCard>> {
  const { search, publisher, author, tags = [] } = filters;
  const wanted = [
    ...new Set([tags].flat().flatMap((list) => list.split(',').map((tag) => tag.trim()))),
  ].filter(Boolean);
  if (wanted.length > limits.tags) return { items: [], total: 0 };
  const [tag] = wanted;
  const publisherId = publisher ? publisherNamed(db, publisher) : undefined;

  let articles = liveArticles(db);
  if (search) articles = articles.where(holdsWords('foldedTitle', search));
  if (author && (search || publisher || tag)) articles = articles.where(namesPerson(author));
  else if (author) articles = liveArticlesNaming(db, author);
  if (publisherId) articles = articles.where('publisherId', '=', publisherId);
  const isNarrowed = Boolean(search || author || publisher);
  const rows = tag ? withEveryTag(db, wanted, isNarrowed ? articles : undefined) : articles;
  const id = tag ? 'tagged.id' : 'articles.id';

  if (search) {
    const found = await eachStoryOnce(db, rows, id);
    return cardsOf(db, await readPage(found.orderBy('postedAt', 'desc').orderBy('id', 'desc'), filters));
  }
  return pageOfCards(
    db,
    rows,
    countsOfLive(db, { personId: author, publisherId, tags: wanted }),
    filters,
    id,
  );
}

export function listPremiumArticles(db: Database, paging: Paging): Promise<Page<ArticleCard>> {
  const counts = liveCounts(db).where('isPremium', '=', 1);
  return pageOfCards(db, liveArticles(db).where('isPremium', '=', 1), counts, paging);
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
  const counts = articleCounts(db, 'submittedAt', { authorId }).where('status', '!=', 'binned');
  const { items, total } = await (status
    ? readPage(written.orderBy('binnedAt', 'desc').orderBy('id', 'desc'), paging)
    : seekPage({ rows: written, counts, time: 'submittedAt' }, paging));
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
  return { ...manuscriptFor(row, account), linked: await lookUpLinked(db, row.html) };
}

/** Walks the first tag's index, which holds live articles by date. It offers only `id` and `postedAt`. */
function withEveryTag(db: Database, [first = '', ...others]: string[], among?: ArticleIds): ArticleIds {
  const withTag = (tag: string): SelectQueryBuilder<Tables, 'articleTags', { id: string }> =>
    db.selectFrom('articleTags').select('articleId as id').where('tag', '=', tag);
  const id = sql.ref<string>('tagged.id');
  let found = db.selectFrom(withTag(first).select('postedAt').as('tagged')).select('id');
  for (const tag of others) found = found.where((eb) => eb.exists(withTag(tag).where('articleId', '=', id)));
  if (among) found = found.where((eb) => eb.exists(among.where('articles.id', '=', id)));
  return found as unknown as ArticleIds;
}

async function pageOfCards(
  db: Database,
  rows: ArticleIds,
  counts: Counts<'articleCounts'>,
  paging: Paging,
  id?: string,
): Promise<Page<ArticleCard>> {
  const list = (await hasTranslations(db))
    ? { rows: onceEach(rows, id), counts: countsOnceEach(db, rows, counts) }
    : { rows, counts };
  return cardsOf(db, await seekPage({ ...list, time: 'postedAt' }, paging));
}

async function cardsOf(db: Database, { items, total }: Page<{ id: string }>): Promise<Page<ArticleCard>> {
  return { items: await liveCards(db, items), total };
}
