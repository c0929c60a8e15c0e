export interface Size {
  width: number;
  height: number;
}

/** In percent from a picture's top left corner. Every crop holds that point, as far along its own sides. */
export interface FocalPoint {
  x: number;
  y: number;
}

export type Shape = 'ordinary' | 'tall' | 'panorama';

/** A banner is as flat as a panorama, but is meant to be seen at a glance. */
export function shapeOf({ width, height }: Size): Shape {
  if (height > 2.5 * width) return 'tall';
  return width > 3 * height && width > 1600 ? 'panorama' : 'ordinary';
}

/** Until somebody sets one. A tall picture is read from its top. */
export function usualFocus(size: Size | undefined): FocalPoint {
  return { x: 50, y: size && shapeOf(size) === 'tall' ? 0 : 50 };
}

/** As it is stored, and as it stands in a crop's address. */
export function focusAsText({ x, y }: FocalPoint): string {
  return `${x}-${y}`;
}

export function focusIn(text: string | null): FocalPoint | undefined {
  const [x, y] = text?.split('-').map(Number) ?? [];
  return x === undefined || y === undefined ? undefined : { x, y };
}

/** For a picture under `object-fit: cover`. */
export function focusStyle(
  focus: FocalPoint | null | undefined,
  size?: Size,
): { objectPosition: string } | undefined {
  const { x, y } = focus ?? usualFocus(size);
  return x === 50 && y === 50 ? undefined : { objectPosition: `${x}% ${y}%` };
}

/** What the server cuts for link cards and mail, where no style sheet can. */
export const crops = {
  link: { width: 1200, height: 630 },
  landscape: { width: 1200, height: 800 },
  square: { width: 800, height: 800 },
  thumbnail: { width: 360, height: 270 },
} satisfies Record<string, Size>;
export type Crop = keyof typeof crops;

/** The largest part of a picture that has the frame's shape, placed as `focusStyle` places it. */
export function partOf(
  picture: Size,
  frame: Size,
  { x, y }: FocalPoint,
): Size & { left: number; top: number } {
  const scale = Math.min(picture.width / frame.width, picture.height / frame.height);
  const width = Math.max(1, Math.round(frame.width * scale));
  const height = Math.max(1, Math.round(frame.height * scale));
  const left = Math.round(((picture.width - width) * x) / 100);
  return { width, height, left, top: Math.round(((picture.height - height) * y) / 100) };
}

/** Nothing is enlarged. */
export function cropSize(picture: Size, crop: Crop): Size {
  const { width, height } = partOf(picture, crops[crop], usualFocus(picture));
  return width < crops[crop].width ? { width, height } : crops[crop];
}
