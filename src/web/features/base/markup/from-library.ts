import type { Editor } from '@tiptap/core';
import { LibraryBig } from 'lucide-react';
import type { MediaItem } from '#contract/calls/media.ts';
import { msg } from '#contract/messages.ts';
import { chooseMedia } from '#web/features/base/media/choose-media.ts';
import { insertBetweenParagraphs } from './figure.ts';
import type { FigureAttributes } from './figure-view.tsx';
import { labelOf } from './files/file-view.tsx';

export const libraryChoice = {
  label: msg('From the library'),
  hint: msg('Reuse media, with its credit'),
  icon: LibraryBig,
  use: (editor: Editor): void => void insertFromLibrary(editor),
};

export function figureOf({ url, alt, caption, credit }: MediaItem): FigureAttributes {
  return { src: url, alt, caption, credit, upload: null };
}

async function insertFromLibrary(editor: Editor): Promise<void> {
  const [item] = await chooseMedia({ takesFiles: true });
  if (!item || editor.isDestroyed) return;
  const { kind, url, name, alt, caption, credit } = item;
  const block =
    kind === 'picture'
      ? editor.schema.node('figure', figureOf(item))
      : editor.schema.node('file', {
          kind,
          href: url,
          label: alt || labelOf(name),
          caption: `${caption} ${credit}`.trim(),
        });
  insertBetweenParagraphs(editor, [block]);
}
