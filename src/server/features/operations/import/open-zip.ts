import { basename } from 'node:path';
import { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { t } from '#contract/messages.ts';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import { isClutter } from './clutter.ts';
import { type SourceLimits, unpacksToTooMuch } from './source-limits.ts';
import type { Source, SourceFile } from './source.ts';

/** Judges the zip by the sizes that it states. A file that outgrows its stated size fails as it is read. */
export async function openZip(path: string, limits: SourceLimits): Promise<Source> {
  const name = basename(path);
  let zip: ZipFile | undefined;
  const close = (): Promise<void> => Promise.resolve(zip?.close());
  try {
    zip = await yauzl.openPromise(path, { autoClose: false });
    return { name, files: await filesOf(zip, name, limits), close };
  } catch (error) {
    await close();
    throw explained(error, name);
  }
}

async function filesOf(zip: ZipFile, name: string, limits: SourceLimits): Promise<SourceFile[]> {
  if (zip.entryCount > limits.entries) {
    throw new OperatorError(
      t('{name} holds more than the limit of {entries, number} files.', { name, entries: limits.entries }),
    );
  }
  const files: SourceFile[] = [];
  let total = 0;
  for await (const entry of zip.eachEntry()) {
    const { fileName, uncompressedSize: size } = entry;
    total += size;
    if (size > limits.fileBytes) throw unpacksToTooMuch(entryName(entry, name), limits.fileBytes);
    if (total > limits.unpackedBytes) throw unpacksToTooMuch(name, limits.unpackedBytes);
    if (entry.isEncrypted())
      throw new OperatorError(t('{name} has a password: unpack it and give the folder.', { name }));
    if (fileName.endsWith('/') || isClutter(fileName) || isSymbolicLink(entry)) continue;

    const open = (): Promise<Readable> =>
      Promise.resolve(Readable.from(checkedBytes(zip, entry, name), { objectMode: false }));
    files.push({ path: fileName.replace(/^(\.\/)+/, ''), size, open });
  }
  return files.sort((a, b) => (a.path < b.path ? -1 : 1));
}

function entryName({ fileName }: Entry, zipName: string): string {
  return t('{fileName} in {zipName}', { fileName, zipName });
}

function isSymbolicLink(entry: Entry): boolean {
  return ((entry.externalFileAttributes >>> 16) & 0o170000) === 0o120000;
}

/** yauzl checks a file's size, but not its checksum. */
async function* checkedBytes(zip: ZipFile, entry: Entry, name: string): AsyncIterable<Buffer> {
  try {
    let checksum = 0;
    for await (const chunk of (await zip.openReadStreamPromise(entry)) as AsyncIterable<Buffer>) {
      checksum = crc32(chunk, checksum);
      yield chunk;
    }
    if (checksum !== entry.crc32) throw new Error(t('wrong checksum'));
  } catch (error) {
    throw explained(error, entryName(entry, name));
  }
}

function explained(error: unknown, name: string): OperatorError {
  if (error instanceof OperatorError) return error;
  const message = errorMessage(error);
  const outside = /^(?:invalid relative path|absolute path): (.*)/s.exec(message)?.[1];
  if (outside)
    return new OperatorError(
      t('{name} holds a path outside its folder: {path}.', { name, path: JSON.stringify(outside) }),
    );
  if (/too many bytes/i.test(message))
    return new OperatorError(t('{name} unpacks to more than its stated size.', { name }));
  if (/unsupported compression/i.test(message)) {
    return new OperatorError(
      t('{name} is packed in an unusual way: unpack it and give the folder.', { name }),
    );
  }
  return new OperatorError(
    /signature not found|unexpected E/i.test(message)
      ? t('{name} is cut short: download or copy it again.', { name })
      : t('{name} is damaged ({cause}): download or copy it again.', { name, cause: message }),
  );
}
