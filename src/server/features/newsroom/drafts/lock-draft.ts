import type { Selectable } from 'kysely';
import type { Actor } from '#contract/permissions.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { mayOpenDraft } from './draft-access.ts';
import { blankStored } from './stored-text.ts';

export type DraftRow = Selectable<Tables['drafts']>;

/** Gives a draft that `actor` may open, made theirs and empty at version 0 if it is new, and holds it until the transaction ends. */
export async function lockDraft(
  tx: Database,
  named: Pick<DraftRow, 'id' | 'articleId'>,
  actor: Actor,
  now: Date,
): Promise<DraftRow> {
  if (!/^[a-z0-9]{20,40}$/.test(named.id)) throw notFound('draft');
  const blank = { ...blankStored, title: '', version: 0, step: 0, savedAt: now.toISOString() };
  const draft = await tx
    .insertInto('drafts')
    .values({ ...named, ...blank, authorId: actor.id })
    .onConflict((conflict) => conflict.column('id').doUpdateSet((eb) => ({ step: eb.ref('drafts.step') })))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (!mayOpenDraft(draft, actor)) throw notFound('draft');
  return draft;
}
