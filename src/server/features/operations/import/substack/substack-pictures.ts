import { escapeUTF8 as escape } from 'entities';
import { atWidth, type Card, galleryOf, isOfClass, partsOf, pictureFigure, wrapped } from '../card-markup.ts';
import { widestIn } from '../foreign/source-element.ts';
import { dataOf } from './card-data.ts';

/** Undefined for a card that holds none. */
export function picture(card: Card, caption: () => string = () => ''): string | undefined {
  const [img] = partsOf(card, 'img');
  const href = (card.name === 'a' ? card : partsOf(card, '.image-link')[0])?.attribs.href ?? '';
  const onlyEnlarges = /\/image\/fetch\/|\/public\/images\//.test(href);
  if (!img) return onlyEnlarges ? pictureFigure(href, '', caption()) : undefined;
  const tag = imageTag(img);
  const shown = href && !onlyEnlarges ? `<a href="${escape(href)}">${tag}</a>` : tag;
  return atWidth(widthOf(img), wrapped('figure', shown + wrapped('figcaption', caption())));
}

/** The `src` of an older picture names a bucket that no longer answers, and `srcset` the copies that do. */
export function imageTag({ attribs: { src = '', srcset, alt = '' } }: Card): string {
  return `<img src="${escape(widestIn(srcset) ?? answering(src))}" alt="${escape(alt)}">`;
}

export function gallery(card: Card): string | undefined {
  const { images = [], alt, caption = '' } = dataOf(card).gallery ?? {};
  const figures = images.map(({ src }) => pictureFigure(answering(src), alt));
  return figures.length > 0 ? galleryOf(figures.join(''), escape(caption)) : undefined;
}

/** Substack moved the old bucket's files to this one. */
export function answering(address: string): string {
  return address.replace(
    /^https:\/\/bucketeer-[\w-]+(?=\.s3\.amazonaws\.com\/)/,
    'https://substack-post-media',
  );
}

function widthOf(img: Card): 'wide' | 'full' | undefined {
  const { imageSize } = dataOf(img);
  if (imageSize === 'full' || isOfClass(img, 'sizing-fullscreen')) return 'full';
  return imageSize === 'large' || isOfClass(img, 'sizing-large') ? 'wide' : undefined;
}
