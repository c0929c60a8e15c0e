import type { Database } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';

/** Call this inside the transaction that renames the publisher. */
export async function keepFormerName(tx: Database, publisherId: string, name: string): Promise<void> {
  await tx
    .insertInto('formerPublisherNames')
    .values({ name, publisherId })
    .onConflict((conflict) => conflict.column('name').doUpdateSet({ publisherId }))
    .execute();
}

/** What the publisher that had this name is called now. A name that is in use, or never was, stays as it is. */
export async function presentName(db: Database, name: string): Promise<string> {
  const bearer = db.selectFrom('publishers').select('id').where('foldedName', '=', fold(name));
  const renamed = await db
    .selectFrom('formerPublisherNames')
    .innerJoin('publishers', 'publishers.id', 'publisherId')
    .select('publishers.name')
    .where('formerPublisherNames.name', '=', name)
    .where((eb) => eb.not(eb.exists(bearer)))
    .executeTakeFirst();
  return renamed?.name ?? name;
}

export async function withPresentPublisher<Text extends { publisherName: string }>(
  db: Database,
  text: Text,
): Promise<Text> {
  return { ...text, publisherName: await presentName(db, text.publisherName) };
}
