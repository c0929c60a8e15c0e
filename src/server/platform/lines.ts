import { t } from '#contract/messages.ts';
import { OperatorError } from './operator-error.ts';

const longestLineMegabytes = 128;
const newline = 0x0a;

/** The lines of a stream, without their line feeds. Unlike `readline`, it bounds them and parts them nowhere else. */
export async function* linesOf(stream: AsyncIterable<Buffer>, name: string): AsyncGenerator<Buffer> {
  let pieces: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    let start = 0;
    for (let end = chunk.indexOf(newline); end !== -1; end = chunk.indexOf(newline, start)) {
      yield Buffer.concat([...pieces, chunk.subarray(start, end)]);
      [pieces, size, start] = [[], 0, end + 1];
    }
    pieces.push(chunk.subarray(start));
    size += chunk.length - start;
    if (size > longestLineMegabytes * 2 ** 20) {
      throw new OperatorError(
        t('{name} has a line longer than the limit of {size} MB.', { name, size: longestLineMegabytes }),
      );
    }
  }
  if (size > 0) yield Buffer.concat(pieces);
}
