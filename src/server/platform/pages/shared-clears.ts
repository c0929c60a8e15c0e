import { sql } from 'kysely';
import { contains } from '../database/queries.ts';
import type { Database } from '../database/tables.ts';
import { newId } from '../ids.ts';
import type { Log } from '../log.ts';
import type { Topic } from './page-cache.ts';

export interface SharedClears {
  /** Tells the other processes on this database. It must be the last write of its transaction. */
  tell: (tx: Database, topics: Topic[]) => Promise<void>;
  clearHere: (topics: Topic[]) => void;
  /** From now on this process hears what the others tell. */
  listen: () => Promise<void>;
  /** Hears now. */
  catchUp: () => Promise<void>;
  stop: () => Promise<void>;
}

const listeningMs = 200;
const rowsKept = 1_000;
/** Past this, clearing everything is cheaper than naming it all. */
const mostTopics = 200;

/**
 * Clears travel as numbered rows. A row's number follows the highest one committed, so no row can turn up
 * behind one that has been read, as it could with a sequence.
 */
export function shareClears(db: Database, log: Log, clearHere: (topics: Topic[]) => void): SharedClears {
  const origin = newId();
  let lastHeard = 0;
  let timer: NodeJS.Timeout | undefined;
  let hearing = Promise.resolve();
  let isQueued = false;
  let isFailing = false;

  /** Of two who want one number, the second waits for the first's commit and takes the next. */
  async function tell(tx: Database, topics: Topic[]): Promise<void> {
    const row = await tx
      .insertInto('cacheClears')
      .values({
        number: sql<number>`(select coalesce(max(number), 0) + 1 from "cacheClears")`,
        origin,
        topics: JSON.stringify(topics.length > mostTopics ? ['site'] : topics),
      })
      .onConflict((taken) => taken.doNothing())
      .returning('number')
      .executeTakeFirst();
    if (!row) return tell(tx, topics);
    if (row.number % 100 === 0)
      await tx
        .deleteFrom('cacheClears')
        .where('number', '<', row.number - rowsKept)
        .execute();
  }

  async function hear(): Promise<void> {
    if (!timer) return;
    const rows = await db
      .selectFrom('cacheClears')
      .selectAll()
      .where('number', '>', lastHeard)
      .orderBy('number')
      .execute();
    for (const row of rows) {
      const hasMissedSome = row.number !== lastHeard + 1;
      if (hasMissedSome) clearHere(['site']);
      else if (row.origin !== origin) clearHere(JSON.parse(row.topics) as Topic[]);
      lastHeard = row.number;
    }
  }

  function catchUp(): Promise<void> {
    if (isQueued) return hearing;
    isQueued = true;
    hearing = hearing.then(async () => {
      isQueued = false;
      try {
        await hear();
        isFailing = false;
      } catch (error) {
        if (!isFailing) log.warn({ err: error }, 'Cache clears wait for the database');
        isFailing = true;
      }
    });
    return hearing;
  }

  return {
    tell,
    clearHere,
    async listen() {
      const newest = await db
        .selectFrom('cacheClears')
        .select((eb) => eb.fn.max<number | null>('number').as('number'))
        .executeTakeFirstOrThrow();
      lastHeard = newest.number ?? 0;
      timer = setInterval(() => void catchUp(), listeningMs).unref();
    },
    catchUp,
    stop() {
      clearInterval(timer);
      timer = undefined;
      return hearing;
    },
  };
}

/** Takes an id out of the rows that are kept. A process that has yet to hear one of them clears everything instead. */
export async function forgetInClears(tx: Database, id: string): Promise<void> {
  await tx.updateTable('cacheClears').set({ topics: '["site"]' }).where(contains('topics', id)).execute();
}
