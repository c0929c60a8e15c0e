import { createReadStream } from 'node:fs';
import { appendFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sizeInId } from '#contract/files.ts';
import { fileFolder } from '#server/features/base/files/disk-files.ts';
import type { FileRow } from '#server/features/base/files/file-store.ts';
import { withReceivedFile } from '#server/features/base/files/receive-file.ts';
import { storeOf } from '#server/features/base/files/stores.ts';
import { explainToOperator } from '#server/features/base/pictures/picture-files.ts';
import type { Settings } from '#server/platform/settings.ts';
import type { Entry } from './backup-file.ts';

type Piece = Extract<Entry, { fileId: string }>;

/** In pieces, so that none is ever whole in memory. Gives the addresses of those that are gone from their store. */
export async function putFiles(
  settings: Settings,
  files: FileRow[],
  put: (entry: Entry) => Promise<void>,
): Promise<string[]> {
  const missing: string[] = [];
  for (const { id, store, address } of files) {
    const content = await storeOf(settings, { store }).read(id).catch(explainToOperator);
    if (!content) missing.push(address);
    for await (const piece of (content ?? []) as AsyncIterable<Buffer>)
      await put({ fileId: id, store, base64: piece.toString('base64') });
  }
  return missing;
}

/** Takes the pieces in order. As with a picture, a file goes back into the bucket if this site has one. */
export function fileRestorer(settings: Settings, stage: string): (piece: Piece) => Promise<void> {
  const folder = fileFolder(stage);
  const written = new Map<string, number>();
  return async ({ fileId, store, base64 }) => {
    const path = join(folder, fileId);
    const bytes = Buffer.from(base64, 'base64');
    if (written.size === 0) await mkdir(folder);
    written.set(fileId, (written.get(fileId) ?? 0) + bytes.length);
    const isWhole = written.get(fileId) === sizeInId(fileId);
    await appendFile(path, bytes, { mode: 0o600, flush: isWhole });
    if (!isWhole || store !== 's3' || !settings.services.s3) return;
    await withReceivedFile(stage, createReadStream(path), (file) =>
      storeOf(settings, { store }).put(fileId, file).catch(explainToOperator),
    );
    await rm(path);
  };
}
