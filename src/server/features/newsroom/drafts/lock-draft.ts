import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { blankStored } from './stored-text.ts';

type NewDraft = Pick<Tables['drafts'], 'id' | 'authorId' | 'articleId'>;

/** Gives an author's draft, made empty at version 0 if it is new, and holds it until the transaction ends. */
export async function lockDraft(tx: Database, named: NewDraft, now: Date): Promise<Tables['drafts']> {
  if (!/^[a-z0-9]{20,40}$/.test(named.id)) throw notFound('draft');
  const draft = await tx
    .insertInto('drafts')
    .values({ ...named, ...blankStored, title: '', version: 0, step: 0, savedAt: now.toISOString() })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ step: eb.ref('drafts.step') })))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (draft.authorId !== named.authorId) throw notFound('draft');
  return draft;
}
