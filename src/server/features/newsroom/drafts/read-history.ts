import type { SelectQueryBuilder } from 'kysely';
import type { Answer } from '#contract/api.ts';
import { byField, plainFields } from '#contract/article-fields.ts';
import { standingOf } from '#contract/article-status.ts';
import { type HistoryEntry, type HistoryFilters, unchosen } from '#contract/calls/drafts.ts';
import { can } from '#contract/permissions.ts';
import { countWords } from '#contract/plain-text.ts';
import { plainTextOf } from '#server/features/base/markup/html.ts';
import { type ArticleState, readState } from '#server/features/newsroom/articles/article-state.ts';
import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { withPresentNames } from '#server/features/newsroom/articles/named-people.ts';
import { tagsOf } from '#server/features/newsroom/articles/tags-of.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { presentText } from './present-text.ts';
import { mayEditArticle } from './read-drafts.ts';

type EarlierText = Answer<'GET /draftHistory/:id'>;

const mostListed = { texts: 200, versions: 50 };

/** Newest first. */
export async function listHistory(
  db: Database,
  { draftId = '', articleId = '' }: HistoryFilters,
  account: Account,
): Promise<HistoryEntry[]> {
  const texts = await entriesOpenTo(db, account)
    .select(['draftHistory.id as _id', 'reason', 'draftHistory.words', 'draftHistory.savedAt'])
    .where((eb) => eb.or([eb('draftId', '=', draftId), eb('articleId', '=', articleId)]))
    .orderBy('draftHistory.savedAt', 'desc')
    .orderBy('draftHistory.id', 'desc')
    .limit(mostListed.texts)
    .execute();
  const versions = (await mayEditArticle(db, articleId, account)) ? await listVersions(db, articleId) : [];
  return [...versions, ...texts].sort((a, b) => Date.parse(b.savedAt) - Date.parse(a.savedAt));
}

export async function readEarlierText(db: Database, id: string, account: Account): Promise<EarlierText> {
  const [, articleId, version] = /^(\w+)-(\d{1,9})$/.exec(id) ?? [];
  const text = articleId
    ? (await mayEditArticle(db, articleId, account)) && (await readVersion(db, articleId, Number(version)))
    : await readEntry(db, id, account);
  if (!text) throw notFound('earlierText');
  return text;
}

async function listVersions(db: Database, articleId: string): Promise<HistoryEntry[]> {
  const article = await readState(db, articleId);
  const versions = await db
    .selectFrom('revisions')
    .select(['version', 'createdAt', 'text'])
    .where('articleId', '=', articleId)
    // The approved version is listed however many edits have followed it.
    .orderBy((eb) => eb('version', '=', article.shownVersion), 'desc')
    .orderBy('version', 'desc')
    .limit(mostListed.versions)
    .execute();
  return versions
    .sort((a, b) => b.version - a.version)
    .map(({ version, createdAt, text }) => ({
      _id: `${articleId}-${version}`,
      reason: 'submitted',
      standing: standingOfVersion(article, version),
      words: countWords(text),
      savedAt: createdAt,
    }));
}

function standingOfVersion(article: ArticleState, version: number): HistoryEntry['standing'] {
  if (article.status === 'binned') return undefined;
  if (version === article.shownVersion) {
    return article.status === 'approved' ? 'live' : standingOf({ ...article, revisionStatus: null });
  }
  return version === article.version ? standingOf(article) : undefined;
}

/** What a draft said before it was shared stays its writer's own. */
function entriesOpenTo(
  db: Database,
  account: Account,
): SelectQueryBuilder<Tables, 'draftHistory' | 'drafts', object> {
  return db
    .selectFrom('draftHistory')
    .innerJoin('drafts', 'drafts.id', 'draftHistory.draftId')
    .where((eb) => {
      const isOwn = eb('authorId', '=', account.id);
      const isSinceShared = eb('draftHistory.savedAt', '>=', eb.ref('sharedAt'));
      return can(account, 'articles.review') ? isOwn.or(isSinceShared) : isOwn;
    });
}

async function readEntry(db: Database, id: string, account: Account): Promise<EarlierText | undefined> {
  const entry = await entriesOpenTo(db, account)
    .select('draftHistory.json')
    .where('draftHistory.id', '=', id)
    .executeTakeFirst();
  const text = entry && (await presentText(db, entry));
  return text && { ...text, articleDescription: plainTextOf(text.articleBody) };
}

async function readVersion(
  db: Database,
  articleId: string,
  version: number,
): Promise<EarlierText | undefined> {
  const row = await db
    .selectFrom('revisions')
    .innerJoin('publishers', 'publishers.id', 'revisions.publisherId')
    .selectAll('revisions')
    .select('publishers.name as publisherName')
    .where('articleId', '=', articleId)
    .where('version', '=', version)
    .executeTakeFirst();
  if (!row) return undefined;
  return {
    articleTitle: row.title,
    ...byField(plainFields, (name) => row[name]),
    articleBody: row.html ?? '',
    articleDescription: row.text,
    articleImage: row.image ?? '',
    imageDeleteUrl: row.imageDeleteUrl ?? '',
    publisherName: row.publisherName,
    articleTags: tagsOf(row),
    ...unchosen,
    bylines: await withPresentNames(
      db,
      namedIds({ ...row, authorId: null }).map((userId) => ({ userId })),
    ),
  };
}
