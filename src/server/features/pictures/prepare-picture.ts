import sharp, { type Metadata, type Sharp } from 'sharp';
import { limits } from '#contract/limits.ts';
import { smallerWidths } from '#contract/picture-address.ts';
import { invalidField, type Problem } from '#server/platform/http/problem.ts';
import { decodeHeic } from './decode-heic.ts';

export interface PreparedPicture {
  width: number;
  height: number;
  full: Buffer;
  smaller: { width: number; bytes: Buffer }[];
}

const largest = { width: 2000, height: 4000, fit: 'inside', withoutEnlargement: true } as const;
const webp = { quality: 80, effort: 2 };

// Uploads are seen once, so sharp's cache would only hold memory.
sharp.cache(false);

/** Judges a file by its content, turns it upright, and encodes it afresh, which leaves all metadata behind. */
export async function preparePicture(file: Buffer): Promise<PreparedPicture> {
  if (!looksLikePicture(file)) throw notAPicture();
  const header = await sharp(file, { limitInputPixels: false }).metadata().catch(refuseDamaged);
  const frames = header.format === 'gif' || header.format === 'webp' ? (header.pages ?? 1) : 1;
  if (header.width * header.height * frames > limits.picturePixels) {
    throw invalidField('image', 'The picture is larger than the limit of 100 megapixels.', 413);
  }
  return encode(file, header, frames > 1).catch(refuseDamaged);
}

async function encode(file: Buffer, header: Metadata, animated: boolean): Promise<PreparedPicture> {
  const upright = await open(file, header, animated);
  const { data: full, info } = await upright.resize(largest).webp(webp).toBuffer({ resolveWithObject: true });
  const smaller = [];
  for (const width of smallerWidths(info)) {
    smaller.push({ width, bytes: await sharp(full, { animated }).resize({ width }).webp(webp).toBuffer() });
  }
  return {
    width: info.width,
    height: animated ? (info.pageHeight ?? info.height) : info.height,
    full,
    smaller,
  };
}

async function open(file: Buffer, header: Metadata, animated: boolean): Promise<Sharp> {
  if (header.compression !== 'hevc') {
    return sharp(file, {
      animated,
      autoOrient: true,
      failOn: 'error',
      limitInputPixels: limits.picturePixels,
    });
  }
  const { width, height, data } = await decodeHeic(file);
  return sharp(data, { raw: { width, height, channels: 4 } });
}

/** Checked before sharp sees the file, so that its other decoders, such as SVG's, never run. */
function looksLikePicture(file: Buffer): boolean {
  return /^(?:\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s.test(file.toString('latin1', 0, 12));
}

function notAPicture(): Problem {
  return invalidField('image', 'This file is not a picture. Use a JPEG, PNG, WebP, GIF, AVIF or HEIC.');
}

function refuseDamaged(): never {
  throw invalidField('image', 'This picture is damaged or cut short, and cannot be read.');
}
