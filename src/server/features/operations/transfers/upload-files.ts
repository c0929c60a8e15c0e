import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { t } from '#contract/messages.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Settings } from '#server/platform/settings.ts';
import { latestUpload, type UploadRow } from './upload-state.ts';

function uploadsFolder({ dataFolder }: Settings): string {
  return join(dataFolder, 'imports');
}

/** It keeps its name as far as that is safe, since the report names places by it. */
export function pathOf(settings: Settings, { id, fileName }: Pick<UploadRow, 'id' | 'fileName'>): string {
  const name = fileName
    .replace(/[^\p{L}\p{M}\p{N}.-]/gu, '_')
    .slice(-60)
    .toWellFormed()
    .replace(/^\.+/, '_');
  return join(uploadsFolder(settings), id, name);
}

/** Gives the path of a file that holds all that has been received. */
export async function storedFile(settings: Settings, row: UploadRow): Promise<string> {
  const path = pathOf(settings, row);
  const stored = await stat(path).catch(() => undefined);
  if (row.hasFile && stored && stored.size >= row.received) return path;
  throw conflict(
    t(
      'The file is no longer on this server, so please upload it again. Servers that share a database must share the data folder too.',
    ),
  );
}

/** Deletes every file but the one that is still wanted. */
export async function sweepUploads({ db, settings }: Platform): Promise<void> {
  const folder = uploadsFolder(settings);
  // Listed first: an upload's row is stored before its folder, so a new one is never taken for a leftover.
  const ids = await readdir(folder).catch(() => []);
  const latest = await latestUpload(db);
  for (const id of ids) {
    if (id !== latest?.id || !latest.hasFile) await rm(join(folder, id), { recursive: true, force: true });
  }
}

export async function expireUploads(platform: Platform): Promise<void> {
  await platform.db
    .updateTable('importUpload')
    .set({ hasFile: 0 })
    .where('touchedAt', '<', instantAfter(platform.clock.now(), -day))
    .execute();
  await sweepUploads(platform);
}
