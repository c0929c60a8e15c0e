import sharp, { type Metadata, type Sharp } from 'sharp';
import { limits } from '#contract/limits.ts';
import { smallerWidths } from '#contract/picture-address.ts';
import { type Crop, crops, cropSize, type FocalPoint, partOf, type Size } from '#contract/picture-shape.ts';
import { decodeHeic } from './decode-heic.ts';
import { drawHeadline } from './draw-headline.ts';
import { fileHeight, longSize, ordinaryBox } from './kept-size.ts';

export interface PreparedPicture {
  width: number;
  height: number;
  full: Buffer;
  smaller: { width: number; bytes: Buffer }[];
}

export type Refusal = 'notAPicture' | 'damaged' | 'tooManyPixels';

const largest = { ...ordinaryBox, fit: 'inside', withoutEnlargement: true } as const;
const webp = { quality: 80, effort: 2 };

// Pictures are seen once, so sharp's cache would only hold memory.
sharp.cache(false);

/** Judges a file by its content, turns it upright, and encodes it afresh, which leaves all metadata behind. */
export async function convertPicture(file: Buffer, keepsLength = true): Promise<PreparedPicture | Refusal> {
  if (!looksLikePicture(file)) return 'notAPicture';
  try {
    const header = await sharp(file, { limitInputPixels: false }).metadata();
    const frames = header.format === 'gif' || header.format === 'webp' ? (header.pages ?? 1) : 1;
    if (header.width * header.height * frames > limits.picturePixels) return 'tooManyPixels';
    const long = frames > 1 ? undefined : longSize(header.autoOrient);
    return await encodeSizes(
      await open(file, header, frames > 1),
      frames > 1,
      keepsLength ? long : undefined,
    );
  } catch {
    return 'damaged';
  }
}

/** A stored picture or a part of it as JPEG, for crawlers that read no WebP. */
function drawCard(webp: Buffer, cutting?: Cutting): Promise<Buffer> {
  return cutting ? drawCrop(webp, cutting) : asJpeg(sharp(webp));
}

/** For a picture that took too much memory. Only a long one can do with less, by being kept smaller. */
async function convertSmaller(file: Buffer): Promise<PreparedPicture | Refusal | 'tooHeavy'> {
  const header = await sharp(file, { limitInputPixels: false }).metadata();
  return longSize(header.autoOrient) ? convertPicture(file, false) : 'tooHeavy';
}

export interface Cutting {
  crop: Crop;
  focus: FocalPoint;
  /** As its address states it. The file's rows may be squeezed. */
  size: Size;
}

async function drawCrop(webp: Buffer, { crop, focus, size }: Cutting): Promise<Buffer> {
  const picture = sharp(webp);
  const { width, height } = await picture.metadata();
  const frame = {
    width: (crops[crop].width * width) / size.width,
    height: (crops[crop].height * height) / size.height,
  };
  return asJpeg(
    picture.extract(partOf({ width, height }, frame, focus)).resize({ ...cropSize(size, crop), fit: 'fill' }),
  );
}

function asJpeg(picture: Sharp): Promise<Buffer> {
  return picture.flatten({ background: 'white' }).jpeg({ quality: 82 }).toBuffer();
}

export const tasks = {
  upload: (file: Buffer) => convertPicture(file),
  smallerUpload: convertSmaller,
  card: drawCard,
  headline: drawHeadline,
};
export type Tasks = typeof tasks;

export async function encodeSizes(picture: Sharp, animated = false, long?: Size): Promise<PreparedPicture> {
  const size = long ? { width: long.width, height: fileHeight(long.height), fit: 'fill' as const } : largest;
  const { data: full, info } = await picture.resize(size).webp(webp).toBuffer({ resolveWithObject: true });
  const smaller = [];
  for (const width of smallerWidths(info)) {
    smaller.push({ width, bytes: await sharp(full, { animated }).resize({ width }).webp(webp).toBuffer() });
  }
  return {
    width: info.width,
    height: animated ? (info.pageHeight ?? info.height) : (long ?? info).height,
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
