import { type Editor, Node } from '@tiptap/core';
import type { DOMOutputSpec, Node as Block } from '@tiptap/pm/model';
import { ReactNodeViewRenderer } from '@tiptap/react';
import type { MediaItem } from '#contract/calls/media.ts';
import { isPictureAddress } from '#contract/picture-address.ts';
import { type FigureAttributes, FigureView } from './figure-view.tsx';
import { holdFile, missingFile } from './waiting-files.ts';

export const attribute = (fallback: unknown): object => ({
  default: fallback,
  rendered: false,
  parseHTML: () => null,
});

/** A picture with its caption, credit and alt text. */
export const Figure = Node.create({
  name: 'figure',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({
    src: attribute(''),
    alt: attribute(''),
    caption: attribute(''),
    credit: attribute(''),
    upload: attribute(null),
  }),
  parseHTML: () => [
    { tag: 'figure', getAttrs: readFigure },
    { tag: 'img', getAttrs: readPicture },
  ],
  renderHTML: ({ node, HTMLAttributes }) => [
    'figure',
    HTMLAttributes,
    ...writeFigure(node.attrs as FigureAttributes),
  ],
  addNodeView: () => ReactNodeViewRenderer(FigureView),
});

/** Pictures go between paragraphs, never into a sentence. Each uploads itself from there. */
export function insertPictures(editor: Editor, files: File[], near?: number): void {
  const figures = files.map((file) => editor.schema.node('figure', { upload: holdFile(file) }));
  insertBetweenParagraphs(editor, figures, near);
}

export function insertBetweenParagraphs(
  editor: Editor,
  blocks: Block[],
  near = editor.state.selection.to,
): void {
  const place = editor.state.doc.resolve(near);
  let position = near;
  if (place.parent.isTextblock) position = place.parentOffset === 0 ? place.before() : place.after();
  editor.view.dispatch(editor.state.tr.insert(position, blocks).scrollIntoView());
  editor.view.focus();
}

export function figureOf({ url, alt, caption, credit }: MediaItem): FigureAttributes {
  return { src: url, alt, caption, credit, upload: null };
}

function readPicture(picture: HTMLElement): Partial<FigureAttributes> | false {
  const src = picture.getAttribute('src') ?? '';
  const alt = picture.getAttribute('alt') ?? '';
  const { upload } = picture.dataset;
  if (upload) return { alt, upload };
  if (!picture.hasAttribute('src')) return { alt, upload: missingFile };
  return isPictureAddress(src) && { src, alt };
}

export function readFigure(figure: HTMLElement): Partial<FigureAttributes> | false {
  const [picture, second] = figure.querySelectorAll('img');
  const words = figure.querySelector('figcaption')?.textContent ?? '';
  const attributes = picture && !second && figure.textContent.trim() === words.trim() && readPicture(picture);
  if (!attributes) return false;
  const cited = figure.querySelector('figcaption > cite:last-child')?.textContent.trim() ?? '';
  const credit = words.trim().endsWith(cited) ? cited : '';
  return {
    ...attributes,
    credit,
    caption: words
      .trim()
      .slice(0, words.trim().length - credit.length)
      .trim(),
  };
}

export function writeFigure({ src, alt, upload, ...words }: FigureAttributes): DOMOutputSpec[] {
  const picture: DOMOutputSpec = ['img', upload === null ? { src, alt } : { alt, 'data-upload': upload }];
  const caption = words.caption.trim();
  const credit = words.credit.trim();
  if (credit) return [picture, ['figcaption', caption && `${caption} `, ['cite', credit]]];
  return caption ? [picture, ['figcaption', caption]] : [picture];
}
