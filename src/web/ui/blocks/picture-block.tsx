import type { ReactNode } from 'react';
import { parsePictureAddress, pictureSrcSet } from '#contract/picture-address.ts';
import type { BlockProps } from './block-props.ts';

/** How wide a picture is shown in a column of text. */
export const columnSizes = '(min-width: 784px) 720px, 100vw';

const widerSizes = { wide: '(min-width: 1024px) 960px, 100vw', full: '100vw' };

export function FigureBlock({ block, outer, show }: BlockProps<'figure'>): ReactNode {
  const { width } = block.facts;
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
  return (
    <img
      loading="lazy"
      width={upload.width}
      height={upload.height}
      sizes={surroundings.sizes ?? columnSizes}
      srcSet={pictureSrcSet(upload)}
      src={src}
      alt={alt}
    />
  );
}
