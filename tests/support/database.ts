import { randomBytes } from 'node:crypto';
import pg from 'pg';

/** An empty database on the PostgreSQL server that the test run started. */
export async function createPostgresDatabase() {
  const server = process.env.TEST_POSTGRES_URL;
  if (!server) throw new Error('TEST_POSTGRES_URL is not set; npm test starts a PostgreSQL and sets it.');
  const name = `test_${randomBytes(8).toString('hex')}`;
  const client = new pg.Client(server);
  await client.connect();
  await client.query(`create database ${name}`).finally(() => client.end());
  return Object.assign(new URL(server), { pathname: name }).href;
}

/** The `DATABASE_URL` for a new site: undefined in the SQLite run. */
export async function databaseUnderTest() {
  return process.env.TEST_DATABASE === 'postgres' ? createPostgresDatabase() : undefined;
}
