import type { Database } from '#server/platform/database/tables.ts';

export async function readMailChoice(db: Database, userId: string): Promise<boolean> {
  const user = db.selectFrom('users').select('wantsMail').where('id', '=', userId);
  return (await user.executeTakeFirstOrThrow()).wantsMail === 1;
}

/** False when nothing changed. */
export async function storeMailChoice(db: Database, userId: string, isWanted: boolean): Promise<boolean> {
  const wantsMail = isWanted ? 1 : 0;
  const { numUpdatedRows } = await db
    .updateTable('users')
    .set({ wantsMail })
    .where('id', '=', userId)
    .where('wantsMail', '!=', wantsMail)
    .executeTakeFirst();
  return numUpdatedRows > 0n;
}
