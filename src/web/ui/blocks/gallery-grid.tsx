import type { CSSProperties, ReactNode } from 'react';
import type { FocalPoint } from '#contract/picture-shape.ts';
import { Picture } from '../picture.tsx';
import { type Tile, tileRatio, tilesOf } from './gallery-rows.ts';

const columnWidth = 624;

interface GalleryGridProps {
  pictures: { src: string; alt: string; id?: string; focus?: FocalPoint }[];
  /** Shows each picture. */
  as?: typeof Picture;
  /** What a tile holds, if more than its picture. */
  around: (picture: ReactNode, place: number) => ReactNode;
}

/** Every tile has its size before its picture arrives. */
export function GalleryGrid({ pictures, as: Shown = Picture, around }: GalleryGridProps): ReactNode {
  const ratios = pictures.map(({ src }) => tileRatio(src));
  const [wide, narrow] = [tilesOf(ratios, 'wide'), tilesOf(ratios, 'narrow')];
  return (
    <div className="gallery-grid">
      {pictures.map(({ src, alt, id, focus }, place) => {
        const shape = {
          '--ratio': ratios[place]?.toFixed(4),
          '--wide': widthOf(wide[place]),
          '--narrow': widthOf(narrow[place]),
        };
        const pixels = Math.ceil(columnWidth * (wide[place]?.share ?? 1));
        const sizes = `(min-width: 512px) ${pixels}px, ${Math.ceil(92 * (narrow[place]?.share ?? 1))}vw`;
        return (
          <div key={place} id={id} style={shape as CSSProperties}>
            {around(<Shown src={src} focus={focus} alt={alt} sizes={sizes} ratio="3/2" />, place)}
          </div>
        );
      })}
    </div>
  );
}

/** A hair less than its share, so that rounding never pushes the last of a row into the next. */
function widthOf({ share, gaps }: Tile = { share: 1, gaps: 0 }): string {
  // verbatim: CSS
  return `calc((100% - ${gaps} * var(--gap) - 0.5px) * ${share.toFixed(5)})`;
}
