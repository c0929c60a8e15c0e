import { Readable, type Writable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';

type AddFile = (
  path: string,
  content: Iterable<Buffer | string> | AsyncIterable<Buffer | string>,
) => Promise<void>;

/** Streams a zip at the destination's pace, and ends it. On any failure the destination is destroyed instead. */
export async function writeZip(
  destination: Writable,
  mtime: Date,
  fill: (add: AddFile) => Promise<void>,
): Promise<void> {
  const zip = new ZipFile();
  const output = zip.outputStream as Readable;
  let current: Readable | undefined;
  zip.on('error', (error: Error) => output.destroy(error));
  const written = pipeline(output, destination);
  // A download that is given up must end the reading too.
  written.catch((error: unknown) => current?.destroy(error as Error));

  try {
    await fill(async (path, content) => {
      if (output.destroyed) await written;
      current = Readable.from(content, { objectMode: false });
      zip.addReadStream(current, path, { mtime, compress: /\.jsonl?$/.test(path) });
      await finished(current);
    });
    zip.end();
  } catch (error) {
    output.destroy(error as Error);
  }
  await written;
}
