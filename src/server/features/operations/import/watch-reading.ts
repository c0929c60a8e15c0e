import { Readable } from 'node:stream';
import type { Source, SourceFile } from './source.ts';

const megabyte = 1024 * 1024;

/** Formats go through a whole file before its first item. This lets that be followed and stopped. */
export function watchReading(
  source: Source,
  signal: AbortSignal | undefined,
  onMegabyte: (count: number) => void,
): Source {
  let bytes = 0;

  async function* piecesOf(file: SourceFile): AsyncGenerator<Buffer> {
    for await (const piece of (await file.open()) as AsyncIterable<Buffer>) {
      signal?.throwIfAborted();
      const before = Math.floor(bytes / megabyte);
      bytes += piece.length;
      const count = Math.floor(bytes / megabyte);
      if (count > before) onMegabyte(count);
      yield piece;
    }
  }

  const files = source.files.map((file) => ({
    ...file,
    open: () => Promise.resolve(Readable.from(piecesOf(file), { objectMode: false })),
  }));
  return { ...source, files };
}
