import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
} from 'kysely';
import { LRUCache } from 'lru-cache';
import { giveWay } from '../turns.ts';

const timeout = 10_000;

export function sqliteFile(dataFolder: string): string {
  return join(dataFolder, 'broadsheet.db');
}

/**
 * For reading that leaves no trace. On closing, a connection that may write would move a log that it found
 * into the file, and one that may not would leave a new, empty log behind.
 */
export function openUntouched(file: string): Sqlite.Database {
  return new Sqlite(file, { timeout, fileMustExist: true, readonly: existsSync(`${file}-wal`) });
}

export function sqliteDialect(file: string): Dialect {
  const config: SqliteDialectConfig = { database: openFile(file) };
  const dialect = new SqliteDialect(config);
  dialect.createDriver = () => new WriteLockingDriver(config);
  return dialect;
}

function openFile(file: string): SqliteDialectConfig['database'] {
  // SQLite would let every user of the machine read it. Its log takes the mode of the file.
  if (file !== ':memory:' && !existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const connection = new Sqlite(file, { timeout });
  connection.pragma('journal_mode = WAL');
  connection.pragma('synchronous = FULL');
  connection.pragma('foreign_keys = ON');

  // Kysely prepares a statement for every query, which costs more than running most of ours.
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (query) => connection.prepare(query),
  });
  return { prepare: (query) => statements.memo(query), close: () => connection.close() };
}

class WriteLockingDriver extends SqliteDriver {
  /** SQLite answers without a wait, so a long run of queries would hold up everybody else. */
  override async acquireConnection(): Promise<DatabaseConnection> {
    const connection = await super.acquireConnection();
    await giveWay();
    return connection;
  }

  /** A transaction that reads first and writes later fails at once if another process wrote between. */
  override async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw('begin immediate'));
  }

  /** SQLite rolls back by itself on a full disk. Our own rollback then fails, and would hide that cause. */
  override async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await super.rollbackTransaction(connection).catch(() => undefined);
  }
}
