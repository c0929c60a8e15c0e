import { PostgresIntrospector, sql } from 'kysely';
import type { Database } from '#server/platform/database/tables.ts';

export interface Entry {
  /** Terms in reading order, for phrases. */
  sequence: string[];
  /** Terms whose place does not matter. */
  loose: string[];
}

export interface Lookup {
  /** All must occur. They include the terms of the phrases. */
  terms: string[];
  phrases: string[][];
  fromKey: number;
  beforeKey: number;
}

/** All that differs between the databases. Terms hold only letters, digits and marks. */
interface TermStore {
  add: (key: number, entry: Entry) => Promise<unknown>;
  remove: (key: number) => Promise<unknown>;
  /** Highest key first. */
  find: (lookup: Lookup, limit: number, offset?: number) => Promise<{ rows: { key: number }[] }>;
}

export function termStore(db: Database): TermStore {
  return db.introspection instanceof PostgresIntrospector ? postgresStore(db) : sqliteStore(db);
}

/** Keys go as BigInt: a number is bound as a float, and FTS5 does not seek by one. */
function sqliteStore(db: Database): TermStore {
  return {
    add: (key, { sequence, loose }) =>
      sql`insert into "searchTerms" (rowid, terms)
        values (${BigInt(key)}, ${[...sequence, ...loose].join(' ')})`.execute(db),
    remove: (key) => sql`delete from "searchTerms" where rowid = ${BigInt(key)}`.execute(db),
    find({ terms, phrases, fromKey, beforeKey }, limit, offset = 0) {
      const inPhrases = new Set(phrases.flat());
      const wanted = [
        ...terms.filter((term) => !inPhrases.has(term)),
        ...phrases.map((phrase) => phrase.join(' ')),
      ];
      return sql<{ key: number }>`select rowid as key from "searchTerms"
        where "searchTerms" match ${wanted.map((text) => `"${text}"`).join(' ')}
          and rowid >= ${BigInt(fromKey)} and rowid < ${BigInt(beforeKey)}
        order by rowid desc limit ${limit} offset ${offset}`.execute(db);
    },
  };
}

/** A GIN index over an array. A tsvector holds 1 MB and 16,383 positions, which a long article exceeds. */
function postgresStore(db: Database): TermStore {
  const spaced = (terms: string[]): string => ` ${terms.join(' ')} `;
  return {
    add: (key, { sequence, loose }) =>
      sql`insert into "searchTerms" (key, terms, sequence)
        values (${key}, ${[...new Set([...sequence, ...loose])]}, ${spaced(sequence)})`.execute(db),
    remove: (key) => sql`delete from "searchTerms" where key = ${key}`.execute(db),
    find({ terms, phrases, fromKey, beforeKey }, limit, offset = 0) {
      const conditions = [
        sql`terms @> ${terms} and key >= ${fromKey} and key < ${beforeKey}`,
        ...phrases.map((phrase) => sql`strpos(sequence, ${spaced(phrase)}) > 0`),
      ];
      return sql<{ key: number }>`select key from "searchTerms" where ${sql.join(conditions, sql` and `)}
        order by key desc limit ${limit} offset ${offset}`.execute(db);
    },
  };
}
