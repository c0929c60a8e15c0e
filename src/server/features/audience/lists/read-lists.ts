import type { Selectable } from 'kysely';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';

export type MailList = Selectable<Tables['mailLists']>;

/** The paper's own first, oldest first, and then the two digests. Retired ones too. */
export function readLists(db: Database): Promise<MailList[]> {
  return db
    .selectFrom('mailLists')
    .selectAll()
    .orderBy((eb) => eb('frequency', 'is not', null))
    .orderBy('createdAt')
    .orderBy('id')
    .execute();
}

export function findList(db: Database, id: string): Promise<MailList | undefined> {
  return db.selectFrom('mailLists').selectAll().where('id', '=', id).executeTakeFirst();
}

export async function requireList(db: Database, id: string): Promise<MailList> {
  const list = await findList(db, id);
  if (!list) throw notFound('list');
  return list;
}

/** The one that imported readers join. */
export function listForImports(db: Database): Promise<MailList> {
  return db.selectFrom('mailLists').selectAll().where('takesImports', '=', 1).executeTakeFirstOrThrow();
}

/** A digest that nobody has edited, which every site has. */
export function isAsInstalled({ updatedAt }: MailList): boolean {
  return Date.parse(updatedAt) === 0;
}
