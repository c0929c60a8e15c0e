import type { SelectQueryBuilder } from 'kysely';
import type { Draft, DraftCard } from '#contract/calls/drafts.ts';
import { mayWorkOn, manuscriptFor } from '#server/features/newsroom/articles/article-answers.ts';
import { wholeRows } from '#server/features/newsroom/articles/article-rows.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { presentText } from './present-text.ts';

export function unsentDrafts(db: Database, authorId: string): SelectQueryBuilder<Tables, 'drafts', object> {
  return db
    .selectFrom('drafts')
    .where('drafts.authorId', '=', authorId)
    .where('drafts.submittedAt', 'is', null);
}

export async function listDrafts(db: Database, authorId: string): Promise<DraftCard[]> {
  const drafts = await unsentDrafts(db, authorId)
    .leftJoin('articles', 'articles.id', 'articleId')
    .select(['drafts.id as _id', 'articleId', 'articleVersion', 'title as articleTitle'])
    .select(['words', 'savedAt', 'status'])
    .orderBy('savedAt', 'desc')
    .orderBy('drafts.id')
    .execute();
  return drafts.map(({ status, ...draft }) => ({ ...draft, isArticleBinned: status === 'binned' }));
}

/** A draft is its author's alone. To everyone else, editors too, it does not exist. */
export async function readDraft(db: Database, id: string, account: Account): Promise<Draft> {
  const draft = await db
    .selectFrom('drafts')
    .selectAll()
    .where('id', '=', id)
    .where('authorId', '=', account.id)
    .executeTakeFirst();
  if (!draft) throw notFound('draft');
  const { articleId, articleVersion, version, words, savedAt } = draft;
  const row = await wholeRows(db, 'version')
    .where('articles.id', '=', articleId ?? '')
    .executeTakeFirst();
  return {
    ...(await presentText(db, draft)),
    _id: id,
    articleId,
    articleVersion,
    version,
    words,
    savedAt,
    article: row && mayWorkOn(row, account) ? manuscriptFor(row, account) : null,
    isArticleBinned: row?.status === 'binned',
    isSubmitted: draft.submittedAt !== null,
  };
}

export async function mayEditArticle(db: Database, id: string, account: Account): Promise<boolean> {
  const article = await db.selectFrom('articles').select('authorId').where('id', '=', id).executeTakeFirst();
  return article !== undefined && mayWorkOn(article, account);
}
