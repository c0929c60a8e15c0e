import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { pipeline, type Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { createGunzip } from 'node:zlib';
import { t } from '#contract/messages.ts';
import { errorCode, errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { isClutter } from './clutter.ts';
import { openZip } from './open-zip.ts';
import { holdsTooMuch, importLimits, type SourceLimits, unpacksToTooMuch } from './source-limits.ts';
import type { Source, SourceFile } from './source.ts';

/** Opens a file, a folder, a zip or a gzip, told apart by their bytes. Nothing is unpacked to disk. */
export async function openSource(path: string, limits: SourceLimits = importLimits): Promise<Source> {
  const name = basename(resolve(path));
  const holding = (files: SourceFile[]): Source => ({ name, files, close: () => Promise.resolve() });
  try {
    const found = await stat(path);
    if (found.isDirectory()) return holding(await filesIn(path, '', limits));
    if (!found.isFile()) throw new OperatorError(t('{path} is neither a file nor a folder.', { path }));
    if (found.size === 0) throw new OperatorError(t('{name} is empty.', { name }));
    if (found.size > limits.fileBytes) throw holdsTooMuch(name, limits.fileBytes);

    const signature = (await buffer(createReadStream(path, { end: 3 }))).toString('hex');
    if (['504b0304', '504b0506'].includes(signature)) return await openZip(path, limits);
    if (signature.startsWith('1f8b')) return holding([await gzippedFile(path, limits)]);
    return holding([plainFile(path, name, found.size, limits)]);
  } catch (error) {
    if (errorCode(error) === 'ENOENT')
      throw new OperatorError(t('There is no file or folder at {path}.', { path }));
    if (errorCode(error) === 'EACCES')
      throw new OperatorError(t('{path} cannot be read: {cause}.', { path, cause: errorMessage(error) }));
    throw error;
  }
}

/** A symbolic link counts as neither file nor folder here, so none leads out. */
async function filesIn(root: string, folder: string, limits: SourceLimits): Promise<SourceFile[]> {
  const entries = await readdir(join(root, folder), { withFileTypes: true });
  const files: SourceFile[][] = [];
  for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = folder + entry.name;
    const location = join(root, path);
    if (isClutter(path)) continue;
    if (entry.isDirectory()) files.push(await filesIn(root, `${path}/`, limits));
    if (entry.isFile()) files.push([plainFile(location, path, (await stat(location)).size, limits)]);
  }
  return files.flat();
}

function plainFile(location: string, path: string, size: number, limits: SourceLimits): SourceFile {
  const open = (): Promise<Readable> =>
    size > limits.fileBytes
      ? Promise.reject(holdsTooMuch(path, limits.fileBytes))
      : Promise.resolve(createReadStream(location));
  return { path, size, open };
}

/** A gzip states its size only modulo 4 GB, and may lie, so it is measured by unpacking it once. */
async function gzippedFile(location: string, limits: SourceLimits): Promise<SourceFile> {
  const name = basename(location);
  // An error reaches the reader through the last stream.
  const unpack = (chunkSize: number): Readable =>
    pipeline(createReadStream(location), createGunzip({ chunkSize }), () => undefined);
  let size = 0;
  try {
    for await (const chunk of unpack(1024 * 1024) as AsyncIterable<Buffer>) {
      if (size === 0 && chunk.toString('latin1', 257, 262) === 'ustar') {
        throw new OperatorError(
          t('{name} is a tar archive: unpack it and give the folder, or a zip of it.', { name }),
        );
      }
      size += chunk.length;
      if (size > limits.fileBytes) throw unpacksToTooMuch(name, limits.fileBytes);
    }
  } catch (error) {
    if (!errorCode(error)?.startsWith('Z_')) throw error;
    throw new OperatorError(
      errorCode(error) === 'Z_BUF_ERROR'
        ? t('{name} is cut short: download or copy it again.', { name })
        : t('{name} is damaged ({cause}): download or copy it again.', { name, cause: errorMessage(error) }),
    );
  }
  return { path: name.replace(/\.gz$/i, ''), size, open: () => Promise.resolve(unpack(64 * 1024)) };
}
