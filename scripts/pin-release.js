import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeBackup } from '#server/features/operations/backup/write-backup.ts';
import { release } from '#server/platform/package-files.ts';
import { ok } from '../tests/support/client.ts';
import { createPostgresDatabase } from '../tests/support/database.ts';
import { startNewsroom } from '../tests/support/newsroom.ts';
import startPostgres from '../tests/support/postgres-server.ts';
import { commandLines, migrationChecksums, settingsSchema } from '../tests/support/release-surface.ts';
import { pinOf } from '../tests/support/releases.ts';
import { fillSampleSite } from '../tests/support/sample-site.ts';
import { runTool } from './steps/run.js';
import { findPostgres } from './tools/find-programs.js';

const { path } = pinOf(release);
const secret = 'the-secret-of-a-sample-site-which-guards-nothing';
const pack = (name, content) => writeFileSync(path(name), gzipSync(content, { level: 9 }));

/** `keep` runs while the site is up, and `keepStopped` once it is down. Gives what `fillSampleSite` gives. */
async function withSampleSite(env, { keep, keepStopped }) {
  const site = await startNewsroom({
    env,
    // A day that is past on any machine that opens the pin.
    before: ({ clock }) => clock.advance(Date.parse('2025-01-15T09:00:00Z') - Date.now()),
    copyOf: path('site'),
  });
  try {
    const told = await fillSampleSite(site);
    await keep(site);
    await site.restart(() => keepStopped(site));
    return told;
  } finally {
    await site.stop();
  }
}

function dumpOf(databaseUrl) {
  const flags = ['--inserts', '--no-owner', '--no-privileges', '--no-comments'];
  const dump = execFileSync(
    join(realpathSync(join(findPostgres(), 'initdb')), '../pg_dump'),
    [...flags, databaseUrl],
    { encoding: 'utf8' },
  );
  // These lines are for psql, or tie the dump to one version of PostgreSQL.
  return dump.replace(/^(?:--|\\|SET (?!check_function_bodies)).*\n/gm, '');
}

function keepPictures({ folder }) {
  cpSync(join(folder, 'pictures'), path('site/pictures'), { recursive: true });
}

rmSync(path(''), { recursive: true, force: true });
mkdirSync(path('site'), { recursive: true });
writeFileSync(path('site/secret'), secret);
await startPostgres();

const sqlite = await withSampleSite(
  {},
  {
    async keep(site) {
      pack('openapi.json.gz', JSON.stringify(ok(await site.visitor().get('/openapi.json'))));
      await writeBackup(site.platform, path('site.backup'));
      writeFileSync(path('export.zip'), (await site.admin.get('/export')).bytes);
      keepPictures(site);
    },
    keepStopped: ({ folder }) => pack('broadsheet.db.gz', readFileSync(join(folder, 'broadsheet.db'))),
  },
);
const DATABASE_URL = await createPostgresDatabase();
const postgres = await withSampleSite(
  { DATABASE_URL },
  { keep: keepPictures, keepStopped: () => pack('postgres.sql.gz', dumpOf(DATABASE_URL)) },
);

const facts = {
  migrations: await migrationChecksums(),
  commands: commandLines(),
  settings: settingsSchema(),
  told: { sqlite, postgres },
};
writeFileSync(path('release.json'), JSON.stringify(facts));
await runTool('oxfmt', [path('release.json')]);
console.log(`Pinned ${release} in tests/releases/${release}.`);
