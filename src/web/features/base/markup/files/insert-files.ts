import type { Editor } from '@tiptap/core';
import { AudioLines, FileText, Film } from 'lucide-react';
import { endingsOf, type FileKind } from '#contract/files.ts';
import { msg } from '#contract/messages.ts';
import { fileKindNames } from '#web/ui/blocks/file-block.tsx';
import { chooseFiles } from '../choose-pictures.ts';
import { insertBetweenParagraphs, insertPictures } from '../figure.ts';
import type { Tool } from '../tools.ts';
import { fileBlockFor, isNoPicture } from './file-node.ts';

/** What was pasted, dropped or chosen by somebody who may upload more than pictures. */
export function insertFiles(editor: Editor, files: File[], near?: number): void {
  const [others, pictures] = [files.filter(isNoPicture), files.filter((file) => !isNoPicture(file))];
  if (others.length > 0)
    insertBetweenParagraphs(
      editor,
      others.map((file) => fileBlockFor(editor, file)),
      near,
    );
  if (pictures.length > 0) insertPictures(editor, pictures, near);
}

function choosing(kind: FileKind): Pick<Tool, 'label' | 'use'> {
  return {
    label: fileKindNames[kind],
    use: (editor) => chooseFiles(endingsOf(kind).join(), (files) => insertFiles(editor, files)),
  };
}

export const fileChoices = [
  { ...choosing('document'), icon: FileText, hint: msg('A PDF file to download') },
  { ...choosing('audio'), icon: AudioLines, hint: msg('A sound file with its player') },
  { ...choosing('video'), icon: Film, hint: msg('A short film, uploaded as a file') },
];
