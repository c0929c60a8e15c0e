import type { Insertable } from 'kysely';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';
import { newId } from '#server/platform/ids.ts';

type NewGuest = Omit<Insertable<Tables['guests']>, 'foldedName'>;

/** Names that differ only in case or spacing are one guest's. */
export function guestKey(name: string): string {
  return fold(name)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ');
}

export async function findGuestId(db: Database, name: string): Promise<string | undefined> {
  const named = db.selectFrom('guests').select('id').where('foldedName', '=', guestKey(name));
  return (await named.executeTakeFirst())?.id;
}

/** Call this inside a transaction. Gives the id of the guest with this name, who is added if need be. */
export async function guestNamed(tx: Database, name: string, now: Date): Promise<string> {
  const guest = { id: newId(), name: name.replace(/\s+/g, ' '), createdAt: now.toISOString() };
  const { id } = await tx
    .insertInto('guests')
    .values({ ...guest, foldedName: guestKey(name) })
    .onConflict((known) => known.column('foldedName').doUpdateSet({ foldedName: guestKey(name) }))
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** Call this inside a transaction. Adds somebody who stays apart from any guest of the same name. */
export async function addSeparateGuest(tx: Database, guest: NewGuest): Promise<void> {
  const key = guestKey(guest.name);
  const foldedName = (await findGuestId(tx, guest.name)) ? `${key} ${guest.id}` : key;
  await tx
    .insertInto('guests')
    .values({ ...guest, foldedName })
    .execute();
}
