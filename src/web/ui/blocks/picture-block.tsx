import type { CSSProperties, ReactNode } from 'react';
import { partsOf } from '#contract/blocks/tree.ts';
import { t } from '#contract/messages.ts';
import { parsePictureAddress, pictureSrcSet } from '#contract/picture-address.ts';
import { shapeOf } from '#contract/picture-shape.ts';
import { tallLook } from '../picture.tsx';
import type { BlockProps } from './block-props.ts';

/** How wide a picture is shown in a column of text. */
export const columnSizes = '(min-width: 784px) 720px, 100vw';

const columnPixels = 720;
const panoramaPixels = 352;
const widerSizes = { wide: '(min-width: 1024px) 960px, 100vw', full: '100vw' };

export function FigureBlock({ block, outer, show }: BlockProps<'figure'>): ReactNode {
  const upload = parsePictureAddress(partsOf(block, 'picture')[0]?.facts.src ?? '');
  // The column would shrink the lettering of a chart.
  const needsRoom = upload && shapeOf(upload) === 'tall' && upload.width > columnPixels;
  const width = block.facts.width ?? (needsRoom ? 'wide' : undefined);
  return (
    <figure {...outer} data-width={width}>
      {show(block.content, width && { sizes: widerSizes[width] })}
    </figure>
  );
}

/** An upload's address tells its size, so its room is kept while it loads. */
export function PictureBlock({ block, surroundings }: BlockProps<'picture'>): ReactNode {
  const { src, alt } = block.facts;
  const upload = parsePictureAddress(src ?? '');
  if (!upload) return <img loading="lazy" referrerPolicy="no-referrer" src={src} alt={alt} />;
  const { width, height } = upload;
  const shape = shapeOf(upload);
  const length = Math.round(width * Math.min(1, panoramaPixels / height));
  const picture = (
    <img
      loading="lazy"
      width={width}
      height={height}
      sizes={shape === 'panorama' ? `${length}px` : (surroundings.sizes ?? columnSizes)}
      srcSet={pictureSrcSet(upload)}
      src={src}
      alt={alt}
      {...(shape === 'tall' && tallLook(upload))}
    />
  );
  if (shape !== 'panorama') return picture;
  return (
    <span className="prose-panorama" style={{ '--length': `${length}px` } as CSSProperties}>
      <span role="group" tabIndex={0} aria-label={t('Panorama, which scrolls sideways')}>
        {picture}
      </span>
      <label>
        <input type="checkbox" /> {t('See the whole picture')}
      </label>
    </span>
  );
}
