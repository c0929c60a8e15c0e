import type { Database } from './database/tables.ts';

/** What this copy of the site has noted about itself. No admin edits these. */
export async function readFact(db: Database, name: string): Promise<string | undefined> {
  const fact = db.selectFrom('installation').select('value').where('name', '=', name);
  return (await fact.executeTakeFirst())?.value;
}

export async function storeFact(db: Database, name: string, value: string): Promise<void> {
  await db
    .insertInto('installation')
    .values({ name, value })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ value }))
    .execute();
}
