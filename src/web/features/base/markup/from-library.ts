import type { Editor } from '@tiptap/core';
import { LibraryBig } from 'lucide-react';
import { msg } from '#contract/messages.ts';
import { chooseMedia } from '#web/features/base/media/choose-media.ts';
import { figureOf, insertBetweenParagraphs } from './figure.ts';
import { labelOf } from './files/file-view.tsx';

export const libraryChoice = {
  label: msg('From the library'),
  hint: msg('Reuse media, with its credit'),
  icon: LibraryBig,
  use: (editor: Editor): void => void insertFromLibrary(editor),
};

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
