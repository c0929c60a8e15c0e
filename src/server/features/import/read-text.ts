import { isAscii, isUtf8 } from 'node:buffer';
import { analyse } from 'chardet';
import iconv from 'iconv-lite';
import type { SourceFile } from './source.ts';

const sampleBytes = 128 * 1024;
const headLength = 16 * 1024;
/** The confidence that chardet gives to what is merely not ruled out. */
const noEvidence = 10;
const media =
  /\.(jpe?g|png|gif|webp|avif|hei[cf]|svg|ico|tiff?|bmp|pdf|mp[34]|m4[av]|mov|webm|wav|ogg|woff2?)$/i;

/** A file's text in pieces, with a line feed for every kind of line end. */
export async function* readText(file: SourceFile): AsyncIterable<string> {
  let followsReturn = false;
  for await (const piece of decode(file)) {
    if (piece === '') continue;
    yield (followsReturn ? piece.replace(/^\n/, '') : piece).replace(/\r\n?/g, '\n');
    followsReturn = piece.endsWith('\r');
  }
}

/** From UTF-8, UTF-16 or Windows-1252, without a byte-order mark. */
async function* decode(file: SourceFile): AsyncIterable<string> {
  let decoder: ReturnType<typeof iconv.getDecoder> | undefined;
  let sample = Buffer.alloc(0);
  for await (const bytes of (await file.open()) as AsyncIterable<Buffer>) {
    if (decoder) yield decoder.write(bytes);
    // ASCII settles nothing, and the first accent may come late.
    else if (sample.length === 0 && isAscii(bytes)) yield bytes.toString();
    else {
      sample = Buffer.concat([sample, bytes]);
      if (sample.length < sampleBytes) continue;
      decoder = iconv.getDecoder(encodingOf(sample));
      yield decoder.write(sample);
    }
  }
  yield decoder ? (decoder.end() ?? '') : iconv.decode(sample, encodingOf(sample));
}

/** The opening by which a format is recognised. Pictures and the like are not opened: there may be thousands. */
export async function headOf(file: SourceFile): Promise<string> {
  if (media.test(file.path)) return '';
  let head = '';
  for await (const text of readText(file)) {
    head += text;
    if (head.length >= headLength) break;
  }
  return head.slice(0, headLength);
}

function encodingOf(bytes: Buffer): 'UTF-8' | 'UTF-16LE' | 'UTF-16BE' | 'windows-1252' {
  if (isUtf8(bytes)) return 'UTF-8';
  const possible = analyse(bytes).flatMap(({ name, confidence }) => (confidence > noEvidence ? [name] : []));
  return (
    (['UTF-16LE', 'UTF-16BE', 'UTF-8'] as const).find((name) => possible.includes(name)) ?? 'windows-1252'
  );
}
