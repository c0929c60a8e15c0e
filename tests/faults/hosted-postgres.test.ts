import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { checkInstallation } from '#server/features/operations/doctor/check-installation.ts';
import { openDatabase } from '#server/platform/database/open-database.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import { createLog } from '#server/platform/log.ts';
import { parseSettings } from '#server/platform/settings.ts';
import { makeCertificate, startPostgresFront } from '../stand-ins/postgres-tls.ts';
import { createPostgresDatabase } from '../support/database.ts';

const folder = await mkdtemp(join(tmpdir(), 'broadsheet-tls-'));
const [own, other] = ['own', 'other'].map((name) => makeCertificate(folder, name));
const databaseUrl = await createPostgresDatabase();
const [secure, plain] = [await startPostgresFront(databaseUrl, own), await startPostgresFront(databaseUrl)];
afterAll(() => {
  for (const front of [secure, plain]) front.stop();
  return rm(folder, { recursive: true });
});

const settingsFor = (DATABASE_URL) => parseSettings({ DATABASE_URL, BROADSHEET_DATA: folder });
const unchecked = { state: 'warning', fix: expect.stringContaining('sslmode=verify-full') };
const failed = (fix) => ({ state: 'failed', fix: expect.stringMatching(fix) });

test.each([
  ['require', secure.url('sslmode=require'), unchecked],
  ['prefer', secure.url('sslmode=prefer'), unchecked],
  ['allow', secure.url('sslmode=allow'), unchecked],
  ["the driver's no-verify", secure.url('sslmode=no-verify'), unchecked],
  ['require, with its authority', secure.url(`sslmode=require&sslrootcert=${own.file}`), { state: 'ok' }],
  ['verify-ca', secure.url(`sslmode=verify-ca&sslrootcert=${own.file}`), { state: 'ok' }],
  ['verify-full', secure.url(`sslmode=verify-full&sslrootcert=${own.file}`, 'localhost'), { state: 'ok' }],
  [
    'require, with another authority',
    secure.url(`sslmode=require&sslrootcert=${other.file}`),
    failed(/sslrootcert/),
  ],
  ['verify-ca, with no authority', secure.url('sslmode=verify-ca'), failed(/sslrootcert/)],
  ['verify-full, with no authority', secure.url('sslmode=verify-full', 'localhost'), failed(/sslrootcert/)],
  ["the system's authorities", secure.url('sslrootcert=system', 'localhost'), failed(/sslrootcert/)],
  [
    'verify-full, by another name',
    secure.url(`sslmode=verify-full&sslrootcert=${own.file}`),
    failed(/verify-ca/),
  ],
  ['a file that is not there', secure.url('sslmode=verify-ca&sslrootcert=gone.crt'), failed(/file/)],
  ['no mode', secure.url(''), failed(/Add sslmode/)],
  ['prefer, where there is no TLS', plain.url('sslmode=prefer'), unchecked],
  ['require, where there is no TLS', plain.url('sslmode=require'), failed(/sslmode=disable/)],
  ['disable', plain.url('sslmode=disable'), { state: 'ok' }],
])(
  'a private certificate is met as psql meets it, with true advice, under %s',
  async (_name, url, finding) => {
    const findings = await checkInstallation(settingsFor(url));
    expect(findings.find(({ subject }) => subject === 'Database')).toMatchObject(finding);
  },
);

test('a site that starts without checking the certificate says so, and one that cannot start says how', async () => {
  const lines = [];
  const log = createLog('warn', { write: (line) => lines.push(line) });
  await (await openDatabase(settingsFor(secure.url('sslmode=require')), log)).destroy();
  expect(lines).toEqual([expect.stringContaining('sslmode=verify-full')]);
  await expect(openDatabase(settingsFor(secure.url('sslmode=verify-full')), log)).rejects.toThrow(
    /sslrootcert/,
  );
});

test('nothing stays on a connection after a transaction, for a pooler to hand to its next client', async () => {
  const [settings, log] = [settingsFor(databaseUrl), createLog('silent')];
  const idleLimit = async (tx) =>
    (await sql`select current_setting('idle_in_transaction_session_timeout') as value`.execute(tx)).rows[0]
      .value;
  const leftBehind = async (db) => {
    const { rows } = await sql`select name from pg_settings where source = 'session'
      union select locktype from pg_locks where pid = pg_backend_pid() and locktype = 'advisory'
      union select name from pg_prepared_statements
      union select name from pg_cursors where is_holdable
      union select pg_listening_channels()`.execute(db);
    return rows;
  };

  const db = await openDatabase(settings, log);
  await db
    .connection()
    .execute(async (connection) => {
      expect(await connection.transaction().execute(idleLimit)).toBe('1min');
      expect(await leftBehind(connection)).toEqual([]);
    })
    .finally(() => db.destroy());
  expect(await withSnapshot(settings, log, idleLimit)).toBe('0');
});
