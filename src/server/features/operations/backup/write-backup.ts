import { putFiles } from './uploaded-files.ts';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type KeptPicture, pictureReader } from '#server/features/base/pictures/picture-files.ts';
import { filesOf } from '#server/features/base/pictures/s3-store.ts';
import { appliedMigrations } from '#server/platform/database/migrate.ts';
import type { Dialect } from '#server/platform/database/open-database.ts';
import { withSnapshot } from '#server/platform/database/snapshot.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import { release } from '#server/platform/package-files.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';
import { writeWholeFile } from '#server/platform/write-whole-file.ts';
import { type Entry, type Header, type Row, writeBackupFile } from './backup-file.ts';
import { allTables, rowsIn, storedTables } from './stored-tables.ts';

interface BackupSummary {
  rows: number;
  pictures: number;
  files: number;
  /** The addresses of pictures and files that are gone from their store. */
  missingFiles: string[];
}

type Put = (entry: Entry) => Promise<void>;

/** Changes nothing in the site, and does not migrate it, so a new release can back up before it upgrades. */
export async function writeBackup(
  { settings, clock, log }: Pick<Platform, 'settings' | 'clock' | 'log'>,
  file: string,
): Promise<BackupSummary> {
  const dialect = settings.databaseUrl ? 'postgres' : 'sqlite';
  const summary: BackupSummary = { rows: 0, pictures: 0, files: 0, missingFiles: [] };
  await writeWholeFile(file, (destination) =>
    writeBackupFile(destination, async (put) => {
      const { pictures, files } = await withSnapshot(settings, log, async (snapshot) => {
        const tables = await allTables(snapshot, dialect);
        if (!tables.includes('migrations')) {
          throw new OperatorError('The database holds no site, so there is nothing to back up.');
        }
        const migrations = await appliedMigrations(snapshot);
        await put({
          release,
          takenAt: clock.now().toISOString(),
          migrations,
          files: await keptFiles(settings),
        });
        summary.rows = await putTables(snapshot, dialect, put);
        return {
          pictures: await snapshot.selectFrom('pictures').selectAll().execute(),
          // A site that has not been upgraded yet lacks the table.
          files: tables.includes('files') ? await snapshot.selectFrom('files').selectAll().execute() : [],
        };
      });
      // An upload is stored before its row and never changes, so the snapshot need not wait for these.
      const kept = pictures.filter(({ store }) => store !== 'imgbb');
      summary.pictures = kept.length;
      summary.files = files.length;
      summary.missingFiles = [
        ...(await putPictures(settings, kept, put)),
        ...(await putFiles(settings, files, put)),
      ];
    }),
  );
  return summary;
}

async function keptFiles({ dataFolder, secret }: Settings): Promise<Header['files']> {
  const files: Header['files'] = {};
  for (const name of ['secret', 'DEMO'] as const) {
    const file = join(dataFolder, name);
    if (existsSync(file)) files[name] = await readFile(file, 'utf8');
  }
  if (secret) delete files.secret;
  else if (!files.secret) {
    throw new OperatorError(
      `The folder ${dataFolder} lacks the site's secret; name the site's folder with --data, or set BROADSHEET_SECRET as the site does.`,
    );
  }
  return files;
}

async function putTables(snapshot: Database, dialect: Dialect, put: Put): Promise<number> {
  let count = 0;
  for (const table of await storedTables(snapshot, dialect)) {
    const countBefore = count;
    for await (const row of rowsIn(snapshot, dialect, table)) {
      if (count++ === countBefore) await put({ table, columns: Object.keys(row) });
      const values = Object.values(row);
      if (!isPortable(values))
        throw new OperatorError(`The table ${table} holds a value that is neither text nor a number.`);
      await put(values);
    }
  }
  return count;
}

function isPortable(values: unknown[]): values is Row {
  return values.every((value) => value === null || typeof value === 'string' || typeof value === 'number');
}

async function putPictures(settings: Settings, pictures: KeptPicture[], put: Put): Promise<string[]> {
  const read = pictureReader(settings);
  const missing: string[] = [];
  for (const picture of pictures) {
    const store = picture.store === 's3' ? 's3' : 'disk';
    const sizes = await Promise.all(
      filesOf(picture.address).map(async (file) => ({ file, bytes: await read(picture, file) })),
    );
    for (const { file, bytes } of sizes) {
      if (bytes) await put({ picture: picture.id, file, store, base64: bytes.toString('base64') });
      else missing.push(`/pictures/${picture.id}/${file}`);
    }
  }
  return missing;
}
