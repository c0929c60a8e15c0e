import { existsSync } from 'node:fs';
import { Kysely } from 'kysely';
import { platformOn } from '#server/open-platform.ts';
import { systemClock } from '#server/platform/clock.ts';
import { migrate, migrationNames } from '#server/platform/database/migrate.ts';
import { postgresDialect } from '#server/platform/database/postgres.ts';
import { sqliteDialect, sqliteFile } from '#server/platform/database/sqlite.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { createLog, type Log } from '#server/platform/log.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';
import { type Flags, readSettings } from './open-site.ts';

/** For a dry run: it makes no folder, secret or table, and a site that does not exist yet is one in memory. */
export async function withUntouchedSite(
  flags: Flags,
  work: (platform: Platform) => Promise<void>,
): Promise<void> {
  const settings = readSettings(flags);
  const log = createLog(settings.logLevel);
  const db = (await openAsItIs(settings, log)) ?? (await emptyDatabase());
  const platform = platformOn(db, settings, 'nothing is signed', systemClock, log);
  await work(platform).finally(platform.close);
}

async function openAsItIs({ databaseUrl, dataFolder }: Settings, log: Log): Promise<Database | undefined> {
  const file = sqliteFile(dataFolder);
  if (!databaseUrl && !existsSync(file)) return undefined;
  const db: Database = new Kysely({
    dialect: databaseUrl ? postgresDialect(databaseUrl, log) : sqliteDialect(file),
  });
  const isSite = (await db.introspection.getTables()).some(({ name }) => name === 'migrations');
  const applied = isSite
    ? await db
        .withTables<{ migrations: { name: string } }>()
        .selectFrom('migrations')
        .select('name')
        .execute()
    : [];
  if (
    applied
      .map(({ name }) => name)
      .sort()
      .join() === migrationNames.toSorted().join()
  )
    return db;
  await db.destroy();
  if (!isSite) return undefined;
  throw new OperatorError(
    'This database was written by another release, and a dry run cannot upgrade it; start the site once first.',
  );
}

async function emptyDatabase(): Promise<Database> {
  const db: Database = new Kysely({ dialect: sqliteDialect(':memory:') });
  await migrate(db, 'sqlite');
  return db;
}
