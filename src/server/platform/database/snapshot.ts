import { existsSync } from 'node:fs';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { Kysely, sql, SqliteDialect } from 'kysely';
import type { Log } from '../log.ts';
import { OperatorError } from '../operator-error.ts';
import type { Settings } from '../settings.ts';
import { postgresDialect } from './postgres.ts';
import { openUntouched, sqliteFile } from './sqlite.ts';
import type { Database } from './tables.ts';

/**
 * Lets `read` see the database as it was at one moment, for as long as it likes.
 * It has a connection of its own and takes no lock that a writer waits for.
 */
export async function withSnapshot<Result>(
  settings: Settings,
  log: Log,
  read: (snapshot: Database) => Promise<Result>,
): Promise<Result> {
  refuseMissingSite(settings);
  const { databaseUrl, databaseTimeoutMs, dataFolder } = settings;
  const db: Database = new Kysely({
    dialect: databaseUrl
      ? postgresDialect(databaseUrl, log, { timeoutMs: databaseTimeoutMs })
      : new SqliteDialect({ database: openUntouched(sqliteFile(dataFolder)) }),
  });
  try {
    return await db.transaction().execute(async (snapshot) => {
      if (databaseUrl) {
        await sql`set transaction isolation level repeatable read read only`.execute(snapshot);
        await sql`set local idle_in_transaction_session_timeout = 0`.execute(snapshot);
      }
      return read(snapshot);
    });
  } finally {
    await db.destroy();
  }
}

/** A mistyped folder must not pass for an empty site. */
export function refuseMissingSite({ databaseUrl, dataFolder }: Settings): void {
  if (databaseUrl || existsSync(sqliteFile(dataFolder))) return;
  throw new OperatorError(`The folder ${dataFolder} holds no site; name the right one with --data.`);
}

/** Reads rows by the batch, in the order of their ids. `read` gives the next few after an id. */
export async function* batchesById<Row extends { id: string }>(
  read: (after: string) => Promise<Row[]>,
): AsyncGenerator<Row[]> {
  for (let rows = await read(''); rows.length > 0; rows = await read(rows.at(-1)?.id ?? '')) {
    yield rows;
    // SQLite answers without yielding, so readers would wait for the whole table.
    await nextTurn();
  }
}
