import { clsx } from 'clsx';
import { ImageOff } from 'lucide-react';
import { type CSSProperties, type ReactNode, use, useCallback, useState } from 'react';
import { parsePictureAddress, pictureSrcSet } from '#contract/picture-address.ts';
import { type FocalPoint, focusStyle, shapeOf, type Size } from '#contract/picture-shape.ts';
import { IslandContext } from './island.tsx';

export const ratios = {
  '1/1': 'aspect-square',
  '4/3': 'aspect-4/3',
  '3/2': 'aspect-3/2',
  '16/9': 'aspect-video',
};

interface PictureProps {
  src: string | null | undefined;
  alt: string;
  /** How wide it is shown, so that the browser picks the smallest file that will do. */
  sizes: string;
  /** Without one, the picture keeps its own shape. */
  ratio?: keyof typeof ratios;
  fit?: 'cover' | 'contain';
  /** What a crop must keep. */
  focus?: FocalPoint | null;
  /** For the largest picture of the first screen. */
  priority?: boolean;
  /** Stands in for a picture that is missing or fails to load. */
  fallback?: ReactNode;
  className?: string;
}

/** An upload in its responsive sizes, or any https picture. It fills its parent's width. */
export function Picture({
  src,
  alt,
  sizes,
  ratio,
  fit = 'cover',
  focus,
  priority,
  fallback,
  className,
}: PictureProps): ReactNode {
  const [failed, setFailed] = useState<string | null>();
  // A picture can fail before the scripts arrive to hear of it.
  const noticeEarlyFailure = useCallback((image: HTMLImageElement | null) => {
    if (image?.complete && image.currentSrc && image.naturalWidth === 0) setFailed(image.getAttribute('src'));
  }, []);

  const isStatic = use(IslandContext) !== undefined;

  const standIn = fallback ?? (
    <span
      {...(alt && { role: 'img', 'aria-label': alt })}
      className={clsx('picture grid place-items-center bg-wash text-edge', ratios[ratio ?? '3/2'], className)}
    >
      <ImageOff size={24} />
    </span>
  );
  if (!src || failed === src) return standIn;

  const upload = parsePictureAddress(src);
  const isCropped = fit === 'cover' && ratio !== undefined;
  const image = (
    <img
      ref={noticeEarlyFailure}
      loading={priority ? 'eager' : 'lazy'}
      fetchPriority={priority ? 'high' : undefined}
      {...(upload
        ? {
            sizes,
            srcSet: pictureSrcSet(upload, isCropped ? shareShown(upload) : 1),
            width: upload.width,
            height: upload.height,
          }
        : { referrerPolicy: 'no-referrer' })}
      src={src}
      alt={alt}
      style={isCropped ? focusStyle(focus, upload) : undefined}
      {...(!ratio && upload && shapeOf(upload) === 'tall' && tallLook(upload))}
      onError={() => setFailed(src)}
      className={clsx(
        'picture',
        ratio && ratios[ratio],
        fit === 'cover' ? 'bg-wash object-cover' : 'object-contain',
        className,
      )}
    />
  );
  if (!isStatic) return image;
  // The loader puts it in the picture's place.
  return (
    <>
      {image}
      <template data-stand-in="">{standIn}</template>
    </>
  );
}

/** A crop of a panorama is about a square of it, so it needs a far larger file than its width suggests. */
function shareShown(size: Size): number {
  return shapeOf(size) === 'panorama' ? size.height / size.width : 1;
}

/** Its shape is stated, since the rows of its file may be squeezed. */
export function tallLook({ width, height }: Size): { 'data-tall': ''; style: CSSProperties } {
  return {
    'data-tall': '',
    style: { aspectRatio: `${width} / ${height}`, maxWidth: `min(100%, ${width}px)` },
  };
}
