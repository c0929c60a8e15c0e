import { type Editor, Node } from '@tiptap/core';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { enterFields, insertWithFields } from '../block-fields.tsx';
import { choosePictures } from '../choose-pictures.ts';
import { attribute, readFigure, writeFigure } from '../figure.ts';
import { blankPicture, chooseFromLibrary, type GalleryAttributes, withFiles } from './gallery-pictures.ts';
import { GalleryView } from './gallery-view.tsx';

export const Gallery = Node.create({
  name: 'gallery',
  group: 'block',
  atom: true,
  draggable: true,
  addAttributes: () => ({ pictures: attribute([]), caption: attribute('') }),
  parseHTML: () => [{ tag: 'figure[data-block=gallery]', priority: 60, getAttrs: readGallery }],
  renderHTML({ node, HTMLAttributes }) {
    const { pictures, caption } = node.attrs as GalleryAttributes;
    return [
      'figure',
      { 'data-block': 'gallery', ...HTMLAttributes },
      ...pictures.map((picture) => ['figure', ...writeFigure(picture)]),
      ...(caption.trim() ? [['figcaption', caption.trim()]] : []),
    ];
  },
  addNodeView: () => ReactNodeViewRenderer(GalleryView),
  addKeyboardShortcuts: () => ({ Enter: ({ editor }) => enterFields(editor, 'gallery') }),
});

export function addGallery(editor: Editor): void {
  choosePictures((files) => {
    if (files.length > 0) insertWithFields(editor, 'gallery', { pictures: withFiles([], files) });
  });
}

export async function addGalleryFromLibrary(editor: Editor): Promise<void> {
  const pictures = await chooseFromLibrary(0);
  if (pictures.length > 0 && !editor.isDestroyed) insertWithFields(editor, 'gallery', { pictures });
}

function readGallery(gallery: HTMLElement): GalleryAttributes | false {
  const pictures = [...gallery.querySelectorAll<HTMLElement>(':scope > figure')].map(readFigure);
  if (pictures.length === 0 || pictures.includes(false)) return false;
  return {
    pictures: pictures.map((picture) => ({ ...blankPicture, ...picture })),
    caption: gallery.querySelector(':scope > figcaption')?.textContent.trim() ?? '',
  };
}
