import type { SelectQueryBuilder } from 'kysely';
import type { Draft, DraftCard } from '#contract/calls/drafts.ts';
import { mayWorkOn, manuscriptFor } from '#server/features/newsroom/articles/article-answers.ts';
import { wholeRows } from '#server/features/newsroom/articles/article-rows.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { mayOpenDraft } from './draft-access.ts';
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
    .select(['words', 'savedAt', 'sharedAt', 'status'])
    .orderBy('savedAt', 'desc')
    .orderBy('drafts.id')
    .execute();
  return drafts.map(({ status, sharedAt, ...draft }) => ({
    ...draft,
    isArticleBinned: status === 'binned',
    isShared: sharedAt !== null,
  }));
}

/** To whoever may not open it, it does not exist. */
export async function readDraft(db: Database, id: string, account: Account): Promise<Draft> {
  const draft = await db
    .selectFrom('drafts')
    .innerJoin('users', 'users.id', 'authorId')
    .selectAll('drafts')
    .select(['users.name', 'users.image'])
    .where('drafts.id', '=', id)
    .executeTakeFirst();
  if (!draft || !mayOpenDraft(draft, account)) throw notFound('draft');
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
    isShared: draft.sharedAt !== null,
    owner: { _id: draft.authorId, name: draft.name, photo: draft.image },
  };
}

export async function mayEditArticle(db: Database, id: string, account: Account): Promise<boolean> {
  const article = await db.selectFrom('articles').select('authorId').where('id', '=', id).executeTakeFirst();
  return article !== undefined && mayWorkOn(article, account);
}
