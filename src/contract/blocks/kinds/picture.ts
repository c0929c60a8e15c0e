import { t } from '../../messages.ts';
import { cardPicture, parsePictureAddress } from '../../picture-address.ts';
import { kind, ordinary } from '../kind.ts';
import { elementsIn, markup, type MarkupElement, wordsOf } from '../markup-node.ts';

export type PictureWidth = 'wide' | 'full';

export const picture = kind<{ src: string | undefined; alt: string }>({
  ...ordinary,
  read: ({ tag, attributes: { src, alt = '' } }) => tag === 'img' && { src, alt },
  // Not every mail program shows WebP.
  mail({ facts: { src, alt } }) {
    const upload = parsePictureAddress(src ?? '');
    // verbatim: CSS
    const style = 'max-width:100%;height:auto';
    return [markup('img', { src: upload ? cardPicture(upload).address : src, alt, style })];
  },
});

/** A picture with its caption, which may reach beyond the column of text. */
export const figure = kind<{ width: PictureWidth | undefined }>({
  ...ordinary,
  read: ({ tag, attributes }) =>
    tag === 'figure' && { width: attributes['data-width'] as PictureWidth | undefined },
  compared({ facts: { width }, element }) {
    if (!width) return [];
    const name = nameOfPicture(element);
    return [
      width === 'wide' ? t('Wide picture: {name}', { name }) : t('Full-width picture: {name}', { name }),
    ];
  },
});

export const caption = kind<object>({
  ...ordinary,
  read: ({ tag }) => tag === 'figcaption' && {},
  isProse: false,
});

/** By its caption, or else by what it has. */
export function nameOfPicture(element: MarkupElement): string {
  const { alt, src } = elementsIn(element.children).find(({ tag }) => tag === 'img')?.attributes ?? {};
  return wordsOf(element) || alt || (src ?? '');
}
