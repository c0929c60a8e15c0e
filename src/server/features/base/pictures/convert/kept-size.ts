import { shapeOf, type Size } from '#contract/picture-shape.ts';

export const ordinaryBox = { width: 2000, height: 4000 };
/** The longest side that WebP can hold. */
const webpSide = 16_383;
/** What can be encoded within the limit on memory. */
const mostPixels = 14_000_000;

const longest = {
  tall: { across: 1600, along: 18_000 },
  panorama: { across: 2000, along: webpSide },
};

/** How large a tall picture or a panorama is kept. Undefined for any other, which is fitted into `ordinaryBox`. */
export function longSize(size: Size): Size | undefined {
  const shape = shapeOf(size);
  if (shape === 'ordinary') return undefined;
  const most = longest[shape];
  const across = Math.min(size.width, size.height);
  const along = Math.max(size.width, size.height);
  const scale = Math.min(most.across / across, most.along / along, Math.sqrt(mostPixels / (across * along)));
  // What was rounded to a size must come out as it is when its export is imported.
  if (scale > 0.995 && across <= most.across && along <= most.along) return size;
  const short = Math.max(1, Math.floor(across * scale));
  const long = Math.min(most.along, Math.ceil((short * along) / across));
  return shape === 'tall' ? { width: short, height: long } : { width: long, height: short };
}

/** A picture slightly taller than WebP allows keeps its width. Its rows are squeezed, and a page stretches them back. */
export function fileHeight(height: number): number {
  return Math.min(height, webpSide);
}
