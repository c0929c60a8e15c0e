import { createHash } from 'node:crypto';
import { inBatches } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

export type Entry = Tables['imported'];

/** Short whatever it is made from, and it keeps no address of somebody who has since left. */
export function digestOf(...parts: unknown[]): string {
  return createHash('sha256').update(JSON.stringify(parts)).digest().toString('base64url', 0, 18);
}

export async function readEntries(db: Database, keys: string[]): Promise<Map<string, Entry>> {
  const entries = new Map<string, Entry>();
  for (const some of inBatches(keys, 1000)) {
    const rows = await db.selectFrom('imported').selectAll().where('key', 'in', some).execute();
    for (const row of rows) entries.set(row.key, row);
  }
  return entries;
}

/** Called in the transaction that stores what the entries name. Of two imports that race, one fails here. */
export async function addEntries(tx: Database, entries: Entry[]): Promise<void> {
  if (entries.length > 0) await tx.insertInto('imported').values(entries).execute();
}

export async function replaceEntry(tx: Database, entry: Entry): Promise<void> {
  await tx
    .insertInto('imported')
    .values(entry)
    .onConflict((conflict) => conflict.column('key').doUpdateSet(entry))
    .execute();
}

export function plainEntry(key: string, targetId: string, fingerprint = ''): Entry {
  return { key, targetId, fingerprint, stamp: '' };
}
