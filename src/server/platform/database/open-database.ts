import { Kysely } from 'kysely';
import type { Log } from '../log.ts';
import { errorMessage, OperatorError } from '../operator-error.ts';
import type { Settings } from '../settings.ts';
import { migrate } from './migrate.ts';
import { postgresDialect } from './postgres.ts';
import { copyBeforeUpgrade, refuseNewerFile } from './protect-sqlite.ts';
import { sqliteDialect, sqliteFile } from './sqlite.ts';
import type { Database } from './tables.ts';

export type Dialect = 'sqlite' | 'postgres';

/** Connects and migrates. */
export async function openDatabase(
  { databaseUrl, databaseConnections, dataFolder }: Settings,
  log: Log,
): Promise<Database> {
  const file = sqliteFile(dataFolder);
  let db: Database | undefined;
  try {
    if (!databaseUrl) refuseNewerFile(file);
    db = new Kysely({
      dialect: databaseUrl ? postgresDialect(databaseUrl, log, databaseConnections) : sqliteDialect(file),
    });
    if (databaseUrl) await migrate(db, 'postgres');
    else await migrate(db, 'sqlite', (migration) => copyBeforeUpgrade(dataFolder, migration));
    return db;
  } catch (error) {
    await db?.destroy();
    if (error instanceof OperatorError) throw error;
    const place = databaseUrl ? 'that DATABASE_URL names' : file;
    throw new OperatorError(`The database ${place} cannot be opened: ${errorMessage(error)}.`);
  }
}
