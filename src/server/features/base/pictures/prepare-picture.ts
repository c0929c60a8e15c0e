import type { FileHandle } from 'node:fs/promises';
import sharp from 'sharp';
import { limits } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { convertPicture, looksLikePicture, type PreparedPicture } from './convert/convert-picture.ts';
import { decodeInTurn, runConverter } from './run-converter.ts';

const small = { bytes: 2 ** 20, pixels: 160_000, width: 2000 };

const refusals = {
  notAPicture: [400, msg('This file is not a picture. Use a JPEG, PNG, WebP, GIF, AVIF or HEIC.')],
  damaged: [400, msg('This picture is damaged or cut short, and cannot be read.')],
  tooManyPixels: [413, msg('The picture is larger than the limit of 100 megapixels.')],
  tooHeavy: [
    413,
    msg(
      'Opening this picture takes more than the limit of {megabytes} MB of memory. Save it as a baseline JPEG, not a progressive one, or at most 2,000 pixels on its longer side.',
    ),
  ],
} as const;

export async function preparePicture(
  file: Buffer | FileHandle,
  memoryBytes: number = limits.pictureMemoryBytes,
): Promise<PreparedPicture> {
  const outcome = await decodeInTurn(async () => {
    const bytes = await bytesIfSmall(file);
    if (bytes) return convertPicture(bytes);
    const first = await runConverter('upload', file, memoryBytes);
    return first === 'tooHeavy' ? runConverter('smallerUpload', file, memoryBytes) : first;
  });

  if (typeof outcome !== 'string') return outcome;
  const [status, message] = refusals[outcome];
  throw invalidField('image', t(message, { megabytes: limits.pictureMemoryBytes / 2 ** 20 }), status);
}

/** Starting a process takes longer than converting such a picture, and what a decoder leaves behind is small. */
async function bytesIfSmall(file: Buffer | FileHandle): Promise<Buffer | undefined> {
  const size = Buffer.isBuffer(file) ? file.length : (await file.stat()).size;
  if (size > small.bytes) return undefined;
  // By position, which leaves the file at its start for the converter.
  const bytes = Buffer.isBuffer(file) ? file : (await file.read(Buffer.alloc(size), 0, size, 0)).buffer;
  if (!looksLikePicture(bytes)) return bytes;
  const header = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(() => undefined);
  if (!header || header.format === 'heif') return undefined;
  const { width, height, pages = 1 } = header;
  return width <= small.width && width * height * pages <= small.pixels ? bytes : undefined;
}
