import type { UpdateQueryBuilder, UpdateResult } from 'kysely';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';

/** Turns an unsent edit into the draft of a new article. */
export async function detachDraft(db: Database, id: string, authorId: string): Promise<void> {
  const own = detaching(db).where('id', '=', id).where('authorId', '=', authorId);
  if ((await own.executeTakeFirst()).numUpdatedRows === 0n) throw notFound('draft');
}

/** Call this before the article is deleted, which would take its unsent edits along. */
export async function detachDraftsOf(tx: Database, articleId: string): Promise<void> {
  await detaching(tx).where('articleId', '=', articleId).execute();
}

function detaching(db: Database): UpdateQueryBuilder<Tables, 'drafts', 'drafts', UpdateResult> {
  return db
    .updateTable('drafts')
    .set({ articleId: null, articleVersion: null })
    .where('submittedAt', 'is', null);
}
