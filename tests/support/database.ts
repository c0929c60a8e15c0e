import { randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { openDatabase } from '#server/platform/database/open-database.ts';
import { sqliteFile } from '#server/platform/database/sqlite.ts';
import { createLog } from '#server/platform/log.ts';
import { parseSettings } from '#server/platform/settings.ts';

let template;

/** An empty database on the PostgreSQL server that the test run started, or a copy of the one named. */
export async function createPostgresDatabase(copyOf = 'template1') {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) throw new Error('TEST_POSTGRES_URL is not set; npm test starts a PostgreSQL and sets it.');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`create database ${name} template ${copyOf}`).finally(() => client.end());
  return Object.assign(new URL(server), { pathname: name }).href;
}

/** The `DATABASE_URL` for a new site, already migrated: undefined in the SQLite run. */
export async function databaseUnderTest() {
  if (process.env.TEST_DATABASE !== 'postgres') return undefined;
  return createPostgresDatabase(await (template ??= migratedTemplate()));
}

async function migratedTemplate() {
  const DATABASE_URL = await createPostgresDatabase();
  const db = await openDatabase(parseSettings({ DATABASE_URL }), createLog('silent'));
  await db.destroy();
  return new URL(DATABASE_URL).pathname.slice(1);
}

let emptyFile;

/** Puts a migrated SQLite file into a new site's folder. */
export async function giveSqliteFile(folder) {
  await writeFile(sqliteFile(folder), await (emptyFile ??= migratedFile()), { mode: 0o600 });
}

async function migratedFile() {
  const folder = await mkdtemp(join(tmpdir(), 'broadsheet-'));
  const db = await openDatabase(parseSettings({ BROADSHEET_DATA: folder }), createLog('silent'));
  await db.destroy();
  return readFile(sqliteFile(folder)).finally(() => rm(folder, { recursive: true }));
}
