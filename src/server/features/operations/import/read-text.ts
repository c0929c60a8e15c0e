import { isAscii } from 'node:buffer';
import iconv from 'iconv-lite';
import { encodings } from '#contract/encodings.ts';
import { t } from '#contract/messages.ts';
import { OperatorError } from '#server/platform/operator-error.ts';
import type { SourceFile } from './source.ts';

const sampleBytes = 128 * 1024;
const contextBytes = 64;
const headLength = 16 * 1024;
const detectEncodings = [...Object.keys(encodings), 'utf-16-le', 'utf-16-be', 'utf-32'];
const media =
  /\.(jpe?g|png|gif|webp|avif|hei[cf]|svg|ico|tiff?|bmp|pdf|mp[34]|m4[av]|mov|webm|wav|ogg|woff2?)$/i;

class NotText extends OperatorError {}

/** A file's text in pieces, with a line feed for every kind of line end. */
export async function* readText(file: SourceFile): AsyncIterable<string> {
  let followsReturn = false;
  for await (const piece of decode(file)) {
    if (piece === '') continue;
    yield (followsReturn ? piece.replace(/^\n/, '') : piece).replace(/\r\n?/g, '\n');
    followsReturn = piece.endsWith('\r');
  }
}

async function* decode(file: SourceFile): AsyncIterable<string> {
  let decoder = file.encoding ? decoderFor(file, file.encoding) : undefined;
  let sample = Buffer.alloc(0);
  for await (const bytes of (await file.open()) as AsyncIterable<Buffer>) {
    if (decoder) yield decoder(bytes);
    // A file is too large to be held whole, so the detector's sample starts where plain ASCII ends.
    else if (sample.length === 0 && isAscii(bytes)) yield decoderFor(file, 'utf-8')(bytes);
    else {
      sample = Buffer.concat([sample, bytes]);
      if (sample.length < sampleBytes) continue;
      decoder = decoderFor(file, await encodingOf(file, sample));
      yield decoder(sample);
    }
  }
  if (!decoder && sample.length > 0) {
    decoder = decoderFor(file, await encodingOf(file, sample));
    yield decoder(sample);
  }
  if (decoder) yield decoder();
}

async function encodingOf(file: SourceFile, sample: Buffer): Promise<string> {
  // Its models take tens of megabytes, which a server that never imports should not pay.
  const { detect } = await import('jschardet');
  // It weighs only the start of what it is given. UTF-16 and UTF-32 need the cut at a multiple of four.
  const start = Math.max(0, sample.findIndex((byte) => byte > 0x7f) - contextBytes) & ~3;
  const { encoding } = detect(sample.subarray(start), { detectEncodings });
  if (!encoding)
    throw new NotText(
      t('{path} does not seem to be text. If it is, name its encoding (--encoding).', { path: file.path }),
    );
  return encoding.toLowerCase();
}

/** Called without bytes at the end. */
function decoderFor(file: SourceFile, encoding: string): (bytes?: Buffer) => string {
  const decoder = iconv.getDecoder(encoding);
  return (bytes) => {
    const text = bytes ? decoder.write(bytes) : (decoder.end() ?? '');
    file.onText?.(text, encoding);
    return text;
  };
}

/** The opening by which a format is recognised. Pictures and the like are not opened: there may be thousands. */
export async function headOf(file: SourceFile): Promise<string> {
  if (media.test(file.path)) return '';
  let head = '';
  try {
    for await (const text of readText({ ...file, onText: undefined })) {
      head += text;
      if (head.length >= headLength) break;
    }
  } catch (error) {
    // An archive may hold anything beside its export.
    if (!(error instanceof NotText)) throw error;
  }
  return head.slice(0, headLength);
}
