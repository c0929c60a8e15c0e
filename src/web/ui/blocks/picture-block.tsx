import type { ReactNode } from 'react';
import type { FactsOf } from '#contract/blocks/kinds.ts';
import { parsePictureAddress, pictureSrcSet } from '#contract/picture-address.ts';

/** How wide a picture is shown in a column of text. */
export const columnSizes = '(min-width: 784px) 720px, 100vw';

/** An upload's address tells its size, so its room is kept while it loads. */
export function PictureBlock({ src, alt }: FactsOf<'picture'>): ReactNode {
  const upload = parsePictureAddress(src ?? '');
  if (!upload) return <img loading="lazy" referrerPolicy="no-referrer" src={src} alt={alt} />;
  return (
    <img
      loading="lazy"
      width={upload.width}
      height={upload.height}
      sizes={columnSizes}
      srcSet={pictureSrcSet(upload)}
      src={src}
      alt={alt}
    />
  );
}
