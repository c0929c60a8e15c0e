import { createHash } from 'node:crypto';
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { onTestFinished } from 'vitest';
import { restoreBackup } from '#server/features/operations/backup/restore-backup.ts';
import { writeBackup } from '#server/features/operations/backup/write-backup.ts';
import { writeExport } from '#server/features/operations/export/write-export.ts';
import { openPlatform } from '#server/open-platform.ts';
import { systemClock } from '#server/platform/clock.ts';
import { createLog } from '#server/platform/log.ts';
import { parseSettings } from '#server/platform/settings.ts';
import { writeWholeFile } from '#server/platform/write-whole-file.ts';
import { createPostgresDatabase } from './database.ts';

export const databases = ['SQLite', 'PostgreSQL'];
const log = createLog('silent');

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'broadsheet-copy-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** The settings of a place that holds no site yet. */
export async function emptyPlace(database = 'SQLite', env = {}) {
  const DATABASE_URL = database === 'PostgreSQL' ? await createPostgresDatabase() : undefined;
  return parseSettings({ BROADSHEET_DATA: join(scratchFolder(), 'data'), DATABASE_URL, ...env });
}

export async function opened(settings) {
  const platform = await openPlatform(settings, systemClock, log);
  onTestFinished(platform.close);
  return platform;
}

export async function backUp(platform) {
  const file = join(scratchFolder(), 'site.backup');
  await writeBackup(platform, file);
  return file;
}

export const restore = (file, settings) => restoreBackup(settings, log, file);

export async function exported(platform) {
  const file = join(scratchFolder(), 'site.zip');
  await writeWholeFile(file, (zip) => writeExport(platform, zip));
  return file;
}

/** Every table that the database lists, its rows in an order that does not depend on the database. */
export async function tablesOf(db, leftOut = /^search/) {
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    if (!leftOut.test(name)) tables[name] = sorted(await db.selectFrom(name).selectAll().execute());
  }
  return tables;
}

export function sorted(rows) {
  return rows.toSorted((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
}

/** The checksums of all files below a folder. */
export function filesOf(folder, pattern = /./) {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const paths = files
    .map(({ parentPath, name }) => join(parentPath, name))
    .filter((path) => pattern.test(path));
  return Object.fromEntries(
    paths.map((path) => [
      relative(folder, path),
      createHash('sha256').update(readFileSync(path)).digest('hex'),
    ]),
  );
}
