import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';

/** Its history goes with it. A submitted draft stays, since it tells a repeat from a new article. */
export async function discardDraft(db: Database, id: string, authorId: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('drafts')
    .where('id', '=', id)
    .where('authorId', '=', authorId)
    .where('submittedAt', 'is', null)
    .executeTakeFirst();
  if (numDeletedRows === 0n) throw notFound('draft');
  for (const table of ['storyMailings', 'storySwitches'] as const)
    await db.deleteFrom(table).where('storyId', '=', id).execute();
}
