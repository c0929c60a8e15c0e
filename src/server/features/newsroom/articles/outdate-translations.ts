import type { Database } from '#server/platform/database/tables.ts';

/** Call this inside the transaction that changes or corrects an article. */
export async function outdateTranslationsOf(tx: Database, id: string): Promise<void> {
  await tx
    .updateTable('articles')
    .set((eb) => ({ missedChanges: eb('missedChanges', '+', 1) }))
    .where('storyId', '=', id)
    .where('id', '!=', id)
    .execute();
}
