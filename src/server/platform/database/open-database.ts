import { join } from 'node:path';
import { Kysely } from 'kysely';
import type { Log } from '../log.ts';
import { errorMessage, OperatorError } from '../operator-error.ts';
import type { Settings } from '../settings.ts';
import { migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import { sqliteDialect } from './sqlite.ts';
import type { Database } from './tables.ts';

export type Dialect = 'sqlite' | 'postgres';

/** Connects and migrates. */
export async function openDatabase({ databaseUrl, dataFolder }: Settings, log: Log): Promise<Database> {
  const file = join(dataFolder, 'broadsheet.db');
  let db: Database | undefined;
  try {
    db = new Kysely({ dialect: databaseUrl ? postgresDialect(databaseUrl, log) : sqliteDialect(file) });
    await migrate(db, databaseUrl ? 'postgres' : 'sqlite');
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof OperatorError) throw error;
    const place = databaseUrl ? 'that DATABASE_URL names' : file;
    throw new OperatorError(`The database ${place} cannot be opened: ${errorMessage(error)}.`);
  }
}
