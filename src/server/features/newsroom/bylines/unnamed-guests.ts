import { namedIds } from '#server/features/newsroom/articles/bylines-of.ts';
import { hasBylines } from '#server/features/newsroom/articles/named-people.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** A guest who was never public goes with the last story that named them. */
export async function forgetUnnamedGuests(db: Database): Promise<void> {
  const unseen = await db.selectFrom('guests').select('id').where('slug', 'is', null).execute();
  if (unseen.length === 0) return;
  const lists = await db.selectFrom('revisions').select('bylines').distinct().where(hasBylines).execute();
  const named = new Set(lists.flatMap(({ bylines }) => namedIds({ bylines, authorId: null })));
  const unnamed = unseen.map(({ id }) => id).filter((id) => !named.has(id));
  for (const ids of inBatches(unnamed, 1_000))
    await db.deleteFrom('guests').where('id', 'in', ids).where('slug', 'is', null).execute();
}
