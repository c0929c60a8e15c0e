import { sql } from 'kysely';
import { dialectOf } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { eraOf, erasOf, eraTerm, keysInEra, mostEras } from './terms.ts';

export interface Entry {
  /** The words in reading order, for phrases, with a space between them. */
  sequence: string;
  /** What it is found by. */
  loose: string[];
}

export interface Lookup {
  /** One of each list must occur. */
  terms: string[][];
  phrases: string[][];
  fromKey: number;
  beforeKey: number;
}

/** All that differs between the databases. Terms hold no ASCII but letters and digits. */
export interface TermStore {
  add: (entries: (Entry & { key: number })[]) => Promise<unknown>;
  remove: (keys: number[]) => Promise<unknown>;
  /** Highest key first. */
  find: (lookup: Lookup, limit: number, offset?: number) => Promise<{ rows: { key: number }[] }>;
}

/** For one search or one write. */
export function termStore(db: Database): TermStore {
  let asked: Promise<number> | undefined;
  const newest = (): Promise<number> => (asked ??= newestKey(db));
  return dialectOf(db) === 'postgres' ? postgresStore(db, newest) : sqliteStore(db, newest);
}

/** Keys go as BigInt: a number is bound as a float, and FTS5 does not seek by one. */
function sqliteStore(db: Database, newest: () => Promise<number>): TermStore {
  return {
    add(entries) {
      // FTS5 writes out all that it holds in memory whenever a key is lower than the one before.
      const rows = entries
        .toSorted((a, b) => a.key - b.key)
        .map(
          ({ key, sequence, loose }) =>
            sql`(${BigInt(key)}, ${`${sequence} ${loose.join(' ')} ${eraTerm(eraOf(key))}`})`,
        );
      return sql`insert into "searchTerms" (rowid, terms) values ${sql.join(rows)}`.execute(db);
    },
    remove: (keys) =>
      sql`delete from "searchTerms" where rowid in (${sql.join(keys.map(BigInt))})`.execute(db),
    async find({ terms, phrases, fromKey, beforeKey }, limit, offset = 0) {
      const wanted = [...terms, ...phrases.map((phrase) => [phrase.join(' ')])];
      // FTS5 checks its bounds only at a match, so it would look for a rare phrase in the whole archive.
      const eras = phrases.length > 0 && erasOf(fromKey, Math.min(beforeKey, (await newest()) + 1));
      if (eras) wanted.push(eras);
      return sql<{ key: number }>`select rowid as key from "searchTerms"
        where "searchTerms" match ${wanted.map((any) => `("${any.join('" OR "')}")`).join(' AND ')}
          and rowid >= ${BigInt(fromKey)} and rowid < ${BigInt(beforeKey)}
        order by rowid desc limit ${limit} offset ${offset}`.execute(db);
    },
  };
}

/** How many eras back the first step of a lookup reaches. */
const firstReach = 4;

/** Half as far again as the matches so far suggest. Past what eras can narrow, all the rest is read at once. */
function nextReach(reach: number, found: number, wanted: number): number {
  const next = Math.ceil((1.5 * reach * wanted) / found);
  return next - reach > mostEras ? Infinity : next;
}

/**
 * A GIN index over an array. A tsvector holds 1 MB and 16,383 positions, which a long article exceeds.
 * GIN has no order, so a lookup tries the latest eras first.
 */
function postgresStore(db: Database, newest: () => Promise<number>): TermStore {
  return {
    add(entries) {
      const rows = entries.map(({ key, sequence, loose }) => {
        const terms = [...loose, eraTerm(eraOf(key))].join(' ');
        return sql`(${key}, string_to_array(${terms}, ' '), ${` ${sequence} `})`;
      });
      return sql`insert into "searchTerms" (key, terms, sequence) values ${sql.join(rows)}`.execute(db);
    },
    remove: (keys) => sql`delete from "searchTerms" where key = any(${keys})`.execute(db),
    async find(lookup, limit, offset = 0) {
      const latest = eraOf(Math.min(await newest(), lookup.beforeKey - 1));
      const rows: { key: number }[] = [];
      let beforeKey = Math.min(lookup.beforeKey, (latest + 1) * keysInEra);
      let reach = firstReach;
      while (rows.length < offset + limit && beforeKey > lookup.fromKey) {
        const fromKey = Math.max(lookup.fromKey, (latest + 1 - reach) * keysInEra);
        rows.push(...(await findByGin(db, { ...lookup, fromKey, beforeKey }, offset + limit - rows.length)));
        beforeKey = fromKey;
        reach = nextReach(reach, rows.length, offset + limit);
      }
      return { rows: rows.slice(offset) };
    },
  };
}

/**
 * The planner does not know what reading a stored array costs, and would read thousands in the order of their
 * keys. Subqueries and `+ 0` hide from it all that could lead away from the GIN index.
 */
async function findByGin(db: Database, lookup: Lookup, limit: number): Promise<{ key: number }[]> {
  const { terms, phrases, fromKey, beforeKey } = lookup;
  const eras = erasOf(fromKey, beforeKey);
  const lists = eras ? [...terms, eras] : terms;
  const required = lists.filter((any) => any.length === 1).flat();
  const conditions = [
    ...(required.length > 0 ? [sql`terms @> (select ${required}::text[])`] : []),
    ...lists.filter((any) => any.length > 1).map((any) => sql`terms && (select ${any}::text[])`),
    sql`key + 0 >= ${fromKey} and key + 0 < ${beforeKey}`,
  ];
  const inOrder = phrases.map((phrase) => sql`strpos(sequence, ${` ${phrase.join(' ')} `}) > 0`);
  // `offset 0` has the sorting done first, so that no more texts are read than it takes to fill the limit.
  const { rows } = await sql<{ key: number }>`select key from (
      select key + 0 as key, sequence from "searchTerms" where ${sql.join(conditions, sql` and `)} order by 1 desc offset 0
    ) as holders where ${sql.join([sql`true`, ...inOrder], sql` and `)} order by key desc limit ${limit}`.execute(
    db,
  );
  return rows;
}

async function newestKey(db: Database): Promise<number> {
  const newest = db.selectFrom('searchEntries').select('key').orderBy('key', 'desc').limit(1);
  return (await newest.executeTakeFirst())?.key ?? 0;
}
