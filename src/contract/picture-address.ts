/** The widths in which a picture is kept, besides its full size. */
const pictureWidths = [160, 400, 800, 1200] as const;

interface UploadedPicture {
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

/** An upload as JPEG, for the card that a shared link shows. */
export function cardPicture({
  id,
  width,
  height,
}: UploadedPicture): Omit<UploadedPicture, 'id'> & { address: string } {
  const scale = Math.min(1, cardWidth / width);
  return {
    address: `/pictures/${id}/card.jpg`,
    width: Math.round(width * scale),
    height: Math.round(height * scale),
  };
}

export function smallerWidths(picture: Pick<UploadedPicture, 'width'>): number[] {
  return pictureWidths.filter((width) => width < picture.width);
}

export function pictureSrcSet(picture: UploadedPicture): string {
  const smaller = smallerWidths(picture).map((width) => `/pictures/${picture.id}/${width}.webp ${width}w`);
  return [...smaller, `${pictureAddress(picture)} ${picture.width}w`].join(', ');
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
