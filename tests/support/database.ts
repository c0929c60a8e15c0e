import { randomBytes } from 'node:crypto';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pg from 'pg';
import { server } from './server.ts';

let template;

/** An empty database on the PostgreSQL server that the test run started, or a copy of the one named. */
export async function createPostgresDatabase(copyOf = 'template1') {
  const address = process.env.TEST_POSTGRES_URL;
  if (!address) throw new Error('TEST_POSTGRES_URL is not set; npm test starts a PostgreSQL and sets it.');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(address);
  await client.connect();
  await client.query(`create database ${name} template ${copyOf}`).finally(() => client.end());
  return Object.assign(new URL(address), { pathname: name }).href;
}

/** The `DATABASE_URL` for a new site, already migrated: undefined in the SQLite run. */
export async function databaseUnderTest() {
  if (process.env.TEST_DATABASE !== 'postgres') return undefined;
  return createPostgresDatabase(await (template ??= migratedTemplate()));
}

async function migratedTemplate() {
  const DATABASE_URL = await createPostgresDatabase();
  const db = await server.openDatabase(server.parseSettings({ DATABASE_URL }), server.createLog('silent'));
  await db.destroy();
  return new URL(DATABASE_URL).pathname.slice(1);
}

let emptyFile;

/** Puts a migrated SQLite file into a new site's folder. */
export async function giveSqliteFile(folder) {
  await writeFile(server.sqliteFile(folder), await (emptyFile ??= migratedFile()), { mode: 0o600 });
}

async function migratedFile() {
  const folder = await mkdtemp(join(tmpdir(), 'broadsheet-'));
  const db = await server.openDatabase(
    server.parseSettings({ BROADSHEET_DATA: folder }),
    server.createLog('silent'),
  );
  await db.destroy();
  return readFile(server.sqliteFile(folder)).finally(() => rm(folder, { recursive: true }));
}
