import { createHash } from 'node:crypto';
import type { FileHandle } from 'node:fs/promises';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { endingOf, faultOfFile, type FileFormat, fileTooLarge, formatNamed } from '#contract/files.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { openNameless } from '#server/platform/nameless-file.ts';
import { type Bytes, judges } from './containers.ts';

/** A file that has arrived whole, and waits on disk. */
export interface ReceivedFile extends Bytes {
  sha256: string;
}

const pieceBytes = 256 * 1024;

/** Holds `content` on disk while `use` runs. Nothing of it stays, however that ends. */
export async function withReceivedFile<Result>(
  folder: string,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
  use: (file: ReceivedFile) => Promise<Result>,
): Promise<Result> {
  const { writing, reading } = await openNameless(folder);
  try {
    const hash = createHash('sha256');
    let size = 0;
    for await (const chunk of content) {
      size += chunk.length;
      if (size > limits.fileBytes) throw invalidField('file', t(fileTooLarge), 413);
      hash.update(chunk);
      await writing.appendFile(chunk);
    }
    return await use({
      size,
      sha256: hash.digest('hex'),
      at: (start, length) => read(reading, start, length),
    });
  } finally {
    await Promise.all([writing.close(), reading.close()]);
  }
}

/** Refuses a file that is not whole, or not what its name says. */
export async function checkFile(name: string, file: Bytes): Promise<FileFormat> {
  const format = formatNamed(name);
  const fault = faultOfFile({ name, size: file.size });
  if (!format || fault) throw invalidField('file', fault ?? '');
  const verdict = await judges[format.container](file);
  if (verdict === 'whole') return format;
  throw invalidField(
    'file',
    verdict === 'cutOff'
      ? t('The file is cut off before its end. Save or download it again.')
      : t('The name ends in .{ending}, but the content is not {container}.', {
          ending: endingOf(name),
          container: format.container,
        }),
  );
}

export async function* piecesOf(file: Bytes): AsyncGenerator<Buffer> {
  for (let start = 0; start < file.size; start += pieceBytes) yield await file.at(start, pieceBytes);
}

async function read(handle: FileHandle, start: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await handle.read(Buffer.allocUnsafe(length), 0, length, start);
  return buffer.subarray(0, bytesRead);
}
