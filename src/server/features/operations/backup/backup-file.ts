import { fileIdPattern } from '#contract/files.ts';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { pipeline as pipe, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import { z } from 'zod';
import { newerRelease, refuseNewer } from '#server/platform/database/migrate.ts';
import { linesOf } from '#server/platform/lines.ts';
import { errorCode, errorMessage, OperatorError } from '#server/platform/operator-error.ts';

// A backup is gzipped JSON lines: a header, each table followed by its rows, the pictures, the files, and a checksum.

const format = 'broadsheet-backup';
const formatVersion = 1;
const opening = `{"format":"${format}","version":`;
const pieceBytes = 256 * 1024;

const header = z.object({
  release: z.string(),
  takenAt: z.string(),
  migrations: z.array(z.string()),
  /** Of the data folder. There is no `secret` where a setting gave it. */
  files: z.partialRecord(z.enum(['secret', 'DEMO']), z.string()),
});
export type Header = z.output<typeof header>;

const row = z.array(z.union([z.string(), z.number(), z.null()]));
export type Row = z.output<typeof row>;

const entry = z.union([
  row,
  z.object({ table: z.string(), columns: z.array(z.string()) }),
  z.object({
    picture: z.string().regex(/^[a-z0-9]{20}$/),
    file: z.string().regex(/^[\dx]+\.webp$/),
    store: z.enum(['disk', 's3']),
    base64: z.string(),
  }),
  // The next piece of an uploaded file.
  z.object({
    fileId: z.string().regex(new RegExp(`^${fileIdPattern}$`)),
    store: z.enum(['disk', 's3']),
    base64: z.string(),
  }),
]);
export type Entry = z.output<typeof entry>;

/** Ends `destination` once `fill` is through, and destroys it if that fails. */
export async function writeBackupFile(
  destination: Writable,
  fill: (put: (line: Header | Entry) => Promise<void>) => Promise<void>,
): Promise<void> {
  // Pictures do not shrink, so a higher level would mostly cost time.
  const gzip = createGzip({ level: 1, chunkSize: pieceBytes });
  const written = pipeline(gzip, destination);
  const stopped = new AbortController();
  written.catch(() => stopped.abort());
  const hash = createHash('sha256');
  let piece = '';

  async function put(line: Header | Entry): Promise<void> {
    const json = JSON.stringify('migrations' in line ? { format, version: formatVersion, ...line } : line);
    hash.update(json);
    piece += `${json}\n`;
    if (piece.length < pieceBytes) return;
    const hasRoom = gzip.write(piece);
    piece = '';
    if (!hasRoom) await once(gzip, 'drain', { signal: stopped.signal });
  }

  try {
    await fill(put);
    gzip.end(`${piece}${JSON.stringify({ sha256: hash.digest('hex') })}\n`);
  } catch (error) {
    gzip.destroy(error as Error);
  }
  await written;
}

/** Reads a whole backup without acting on it. Throws unless every byte is as it was written. */
export async function checkBackupFile(file: string): Promise<Header> {
  const hash = createHash('sha256');
  let found: Header | undefined;
  let last: Buffer | undefined;
  for await (const line of linesIn(file)) {
    if (!last) found = readHeader(file, line);
    else hash.update(last);
    last = line;
  }
  if (!found || last?.toString() !== JSON.stringify({ sha256: hash.digest('hex') })) throw damaged(file);
  refuseNewer('backup', found.migrations);
  return found;
}

/** For a file that has passed the check. */
export async function* entriesIn(file: string): AsyncGenerator<Entry> {
  let isHeader = true;
  for await (const line of linesIn(file)) {
    const value = JSON.parse(line.toString()) as object;
    if ('sha256' in value) return;
    if (!isHeader) {
      const { data } = entry.safeParse(value);
      if (!data) throw damaged(file);
      yield data;
    }
    isHeader = false;
  }
  throw damaged(file);
}

function readHeader(file: string, line: Buffer): Header {
  const text = line.toString();
  if (!text.startsWith(opening)) throw notABackup(file);
  if (parseInt(text.slice(opening.length)) > formatVersion) throw newerRelease('backup');
  try {
    return header.parse(JSON.parse(text));
  } catch {
    throw damaged(file);
  }
}

async function* linesIn(file: string): AsyncGenerator<Buffer> {
  const gunzip = createGunzip({ chunkSize: pieceBytes });
  try {
    yield* linesOf(
      pipe(createReadStream(file), gunzip, () => undefined),
      file,
    );
  } catch (error) {
    const code = errorCode(error) ?? '';
    if (errorMessage(error) === 'incorrect header check') throw notABackup(file);
    if (code.startsWith('Z_')) throw damaged(file);
    if (code === 'ENOENT') throw new OperatorError(`There is no file ${file}.`);
    throw new OperatorError(`The backup ${file} cannot be read: ${errorMessage(error)}.`);
  }
}

function damaged(file: string): OperatorError {
  return new OperatorError(`The backup ${file} is damaged or cut short; nothing was restored.`);
}

function notABackup(file: string): OperatorError {
  return new OperatorError(
    `${file} is not a Broadsheet backup, or its start is damaged; an export goes in through broadsheet import.`,
  );
}
