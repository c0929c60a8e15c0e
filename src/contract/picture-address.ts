import { type Crop, cropSize, focusAsText, type FocalPoint, shapeOf, usualFocus } from './picture-shape.ts';

/** The widths in which a picture is kept, besides its full size. */
const pictureWidths = [160, 400, 800, 1200] as const;

export interface UploadedPicture {
  id: string;
  width: number;
  height: number;
}

const uploadPattern = /^\/pictures\/([a-z0-9]{20})\/(\d{1,5})x(\d{1,5})\.webp$/;
const avatarPattern = /^\/api\/avatars\/(?:[A-Za-z0-9]|%[0-9A-F]{2}){1,100}$/;

/** The address carries the size, so a page can reserve room and list the widths without a lookup. */
export function pictureAddress({ id, width, height }: UploadedPicture): string {
  return `/pictures/${id}/${width}x${height}.webp`;
}

export function parsePictureAddress(address: string): UploadedPicture | undefined {
  const [, id, width, height] = uploadPattern.exec(address) ?? [];
  return id ? { id, width: Number(width), height: Number(height) } : undefined;
}

/** What the networks ask for, and one of the kept widths. */
export const cardWidth = 1200;

type Jpeg = Omit<UploadedPicture, 'id'> & { address: string };

/** A whole upload as JPEG, for programs that read no WebP. */
export function cardPicture({ id, width, height }: UploadedPicture): Jpeg {
  const scale = Math.min(1, cardWidth / width);
  return {
    address: `/pictures/${id}/card.jpg`,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  };
}

/** The address changes with the focal point, since networks keep a picture for as long as that stays the same. */
export function croppedPicture(picture: UploadedPicture, crop: Crop, focus = usualFocus(picture)): Jpeg {
  return {
    address: `/pictures/${picture.id}/${crop}.jpg?at=${focusAsText(focus)}`,
    ...cropSize(picture, crop),
  };
}

/** A network crops around the middle, which does for an ordinary picture with no focal point. */
export function linkPicture(picture: UploadedPicture, focus: FocalPoint | undefined): Jpeg {
  return focus || shapeOf(picture) !== 'ordinary'
    ? croppedPicture(picture, 'link', focus)
    : cardPicture(picture);
}

export function smallerWidths(picture: Pick<UploadedPicture, 'width'>): number[] {
  return pictureWidths.filter((width) => width < picture.width);
}

/** Of a picture that is cropped at its sides, only the share `shown` of each width counts. */
export function pictureSrcSet(picture: UploadedPicture, shown = 1): string {
  const source = (address: string, width: number): string => `${address} ${Math.ceil(width * shown)}w`;
  const smaller = smallerWidths(picture).map((width) =>
    source(`/pictures/${picture.id}/${width}.webp`, width),
  );
  return [...smaller, source(pictureAddress(picture), picture.width)].join(', ');
}

export function initialsOf(name: string): string {
  const initials = name.match(/(?<![\p{L}\p{N}\p{M}'’])[\p{L}\p{N}]/gu) ?? [];
  const shown = initials.length > 1 ? [initials[0], initials.at(-1)] : initials;
  return shown.join('').toUpperCase() || '?';
}

export function initialsAvatarAddress(name: string): string {
  return `/api/avatars/${encodeURIComponent(initialsOf(name))}`;
}

export function isInitialsAvatar(address: string): boolean {
  return avatarPattern.test(address);
}

export function isHttpsAddress(address: string): boolean {
  return /^https:\/\/[^\s/]\S*$/i.test(address) && URL.canParse(address);
}

export function isPictureAddress(address: string): boolean {
  return uploadPattern.test(address) || isInitialsAvatar(address) || isHttpsAddress(address);
}
