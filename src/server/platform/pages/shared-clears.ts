import { sql } from 'kysely';
import { isUniqueViolation } from '../database/queries.ts';
import type { Database } from '../database/tables.ts';
import { newId } from '../ids.ts';
import type { Log } from '../log.ts';
import type { Topic } from './page-cache.ts';

export interface SharedClears {
  /** Tells the other processes on this database. */
  tell: (topics: Topic[]) => void;
  /** From now on `clear` hears what the others tell. */
  listen: (clear: (topics: Topic[]) => void) => Promise<void>;
  /** Tells and hears now. */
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
export function shareClears(db: Database, log: Log): SharedClears {
  const origin = newId();
  const untold = new Set<Topic>();
  let listener: ((topics: Topic[]) => void) | undefined;
  let lastHeard = 0;
  let timer: NodeJS.Timeout | undefined;
  let exchanging = Promise.resolve();
  let isQueued = false;
  let isFailing = false;

  async function append(topics: Topic[]): Promise<number> {
    const row = await db
      .insertInto('cacheClears')
      .values({
        number: sql<number>`(select coalesce(max(number), 0) + 1 from "cacheClears")`,
        origin,
        topics: JSON.stringify(topics.length > mostTopics ? ['site'] : topics),
      })
      .returning('number')
      .executeTakeFirst()
      .catch((error: unknown) => {
        if (!isUniqueViolation(error)) throw error;
      });
    return row?.number ?? append(topics);
  }

  async function tellUntold(): Promise<void> {
    const topics = [...untold];
    if (topics.length === 0) return;
    untold.clear();
    const number = await append(topics).catch((error: unknown) => {
      for (const topic of topics) untold.add(topic);
      throw error;
    });
    if (number % 100 === 0)
      await db
        .deleteFrom('cacheClears')
        .where('number', '<', number - rowsKept)
        .execute();
  }

  async function hear(): Promise<void> {
    if (!listener) return;
    const rows = await db
      .selectFrom('cacheClears')
      .selectAll()
      .where('number', '>', lastHeard)
      .orderBy('number')
      .execute();
    for (const row of rows) {
      const hasMissedSome = row.number !== lastHeard + 1;
      if (hasMissedSome) listener(['site']);
      else if (row.origin !== origin) listener(JSON.parse(row.topics) as Topic[]);
      lastHeard = row.number;
    }
  }

  function catchUp(): Promise<void> {
    if (isQueued) return exchanging;
    isQueued = true;
    exchanging = exchanging.then(async () => {
      isQueued = false;
      // Apart, so that a process whose disk is full still hears.
      const outcomes = await Promise.allSettled([tellUntold(), hear()]);
      const failure = outcomes.find((outcome) => outcome.status === 'rejected');
      if (failure && !isFailing) log.warn({ err: failure.reason }, 'Cache clears wait for the database');
      isFailing = failure !== undefined;
    });
    return exchanging;
  }

  return {
    tell(topics) {
      for (const topic of topics) untold.add(topic);
      void catchUp();
    },
    async listen(clear) {
      const newest = await db
        .selectFrom('cacheClears')
        .select((eb) => eb.fn.max<number | null>('number').as('number'))
        .executeTakeFirstOrThrow();
      lastHeard = newest.number ?? 0;
      listener = clear;
      timer = setInterval(() => void catchUp(), listeningMs).unref();
    },
    catchUp,
    stop() {
      clearInterval(timer);
      listener = undefined;
      return catchUp();
    },
  };
}
