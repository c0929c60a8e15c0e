import sharp, { type Metadata, type Sharp } from 'sharp';
import { limits } from '#contract/limits.ts';
import { smallerWidths } from '#contract/picture-address.ts';
import { decodeHeic } from './decode-heic.ts';
import { drawHeadline } from './draw-headline.ts';

export interface PreparedPicture {
  width: number;
  height: number;
  full: Buffer;
  smaller: { width: number; bytes: Buffer }[];
}

export type Refusal = 'notAPicture' | 'damaged' | 'tooManyPixels';

const largest = { width: 2000, height: 4000, fit: 'inside', withoutEnlargement: true } as const;
const webp = { quality: 80, effort: 2 };

// Pictures are seen once, so sharp's cache would only hold memory.
sharp.cache(false);

/** Judges a file by its content, turns it upright, and encodes it afresh, which leaves all metadata behind. */
export async function convertPicture(file: Buffer): Promise<PreparedPicture | Refusal> {
  if (!looksLikePicture(file)) return 'notAPicture';
  try {
    const header = await sharp(file, { limitInputPixels: false }).metadata();
    const frames = header.format === 'gif' || header.format === 'webp' ? (header.pages ?? 1) : 1;
    if (header.width * header.height * frames > limits.picturePixels) return 'tooManyPixels';
    return await encodeSizes(await open(file, header, frames > 1), frames > 1);
  } catch {
    return 'damaged';
  }
}

/** A stored picture as JPEG, for crawlers that read no WebP. */
function drawCard(webp: Buffer): Promise<Buffer> {
  return sharp(webp).flatten({ background: 'white' }).jpeg({ quality: 82 }).toBuffer();
}

export const tasks = { upload: convertPicture, card: drawCard, headline: drawHeadline };
export type Tasks = typeof tasks;

export async function encodeSizes(picture: Sharp, animated = false): Promise<PreparedPicture> {
  const { data: full, info } = await picture.resize(largest).webp(webp).toBuffer({ resolveWithObject: true });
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

function open(file: Buffer, header: Metadata, animated: boolean): Sharp | Promise<Sharp> {
  if (header.compression === 'hevc') return decodeHeic(file, header.hasAlpha);
  return sharp(file, { animated, autoOrient: true, failOn: 'error', limitInputPixels: limits.picturePixels });
}

/** Checked before sharp sees the file, so that its other decoders, such as SVG's, never run. */
export function looksLikePicture(file: Buffer): boolean {
  return /^(?:\xFF\xD8\xFF|\x89PNG|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp)/s.test(file.toString('latin1', 0, 12));
}
