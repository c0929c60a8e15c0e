import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { register } from '#server/platform/database/register.ts';
import type { Database } from '#server/platform/database/tables.ts';

interface Place {
  table: string;
  key: string[];
  columns: string[];
}

const places: Place[] = Object.entries(register).flatMap(([table, { pictures }]) =>
  pictures ? { table, ...pictures } : [],
);

const batchSize = 200;

/** Any size counts, and so does an address with the site's name in front. */
export function pictureIdsIn(text: string): string[] {
  return text.match(/(?<=\/pictures\/)[a-z0-9]{20}(?=\/)/g) ?? [];
}

export async function isPictureInUse(db: Database, id: string): Promise<boolean> {
  for (const { table, columns } of places) {
    const holds = columns.map((column) => sql`${sql.ref(column)} like ${`%/pictures/${id}/%`}`);
    const { rows } =
      await sql`select 1 from ${sql.table(table)} where ${sql.join(holds, sql` or `)} limit 1`.execute(db);
    if (rows.length > 0) return true;
  }
  return false;
}

export function findPicturesInUse(db: Database): Promise<Set<string>> {
  return findUploadsInUse(db, 'pictures', pictureIdsIn);
}

/** Of the uploads whose addresses start with `folder`. Reads each place once, however many there are. */
export async function findUploadsInUse(
  db: Database,
  folder: string,
  idsIn: (text: string) => string[],
): Promise<Set<string>> {
  const ids = new Set<string>();
  for (const place of places) {
    for (
      let rows = await readBatch(db, place, folder);
      rows.length > 0;
      rows = await readBatch(db, place, folder, rows.at(-1))
    ) {
      for (const id of rows.flatMap(({ held }) => idsIn(held))) ids.add(id);
      // SQLite answers without yielding, so readers would wait for the whole scan.
      await nextTurn();
    }
  }
  return ids;
}

type Row = Record<string, unknown> & { held: string };

async function readBatch(
  db: Database,
  { table, key, columns }: Place,
  folder: string,
  after?: Row,
): Promise<Row[]> {
  const order = sql.join(key.map((column) => sql.ref(column)));
  const held = columns
    .map((column) => sql.ref(column))
    .map((column) => sql`case when ${column} like ${`%/${folder}/%`} then ${column} else '' end`);
  const rest = after ? sql`where (${order}) > (${sql.join(key.map((column) => after[column]))})` : sql``;
  const { rows } = await sql<Row>`
    select ${order}, ${sql.join(held, sql` || ' ' || `)} as held
    from ${sql.table(table)} ${rest} order by ${order} limit ${batchSize}`.execute(db);
  return rows;
}
