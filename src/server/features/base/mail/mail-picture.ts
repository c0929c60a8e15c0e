import {
  cardPicture,
  croppedPicture,
  isHttpsAddress,
  parsePictureAddress,
} from '#contract/picture-address.ts';
import { type FocalPoint, shapeOf } from '#contract/picture-shape.ts';

const newFormats = /\.(?:webp|avif|svg|heic|jxl)$/i;

/** A picture elsewhere is never fetched, so it cannot be converted, and is judged by its name. */
export function showsInMail(address: string): boolean {
  return (
    URL.canParse(address) && !newFormats.test(new URL(address).pathname) && !address.includes('/api/avatars/')
  );
}

/** The address of a picture in a format that every mail program shows, if it has one. Few of them crop, so the server does. */
export function mailPicture(
  address: string | null,
  url: string,
  use: 'whole' | 'lead' | 'thumbnail',
  focus?: FocalPoint,
): string | undefined {
  const upload = parsePictureAddress(address ?? '');
  if (!upload) return address && isHttpsAddress(address) && showsInMail(address) ? address : undefined;
  if (use === 'thumbnail') return url + croppedPicture(upload, use, focus).address;
  if (use === 'lead' && upload.height > upload.width)
    return url + croppedPicture(upload, 'square', focus).address;
  if (use === 'lead' && shapeOf(upload) === 'panorama')
    return url + croppedPicture(upload, 'landscape', focus).address;
  return url + cardPicture(upload).address;
}
