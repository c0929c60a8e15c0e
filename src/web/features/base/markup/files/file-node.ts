import { attribute } from '../figure.ts';
import { type Editor, Node } from '@tiptap/core';
import type { Node as Block } from '@tiptap/pm/model';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { fileKinds, formatNamed } from '#contract/files.ts';
import { enterFields } from '../block-fields.tsx';
import { isSafeLink } from '../link-address.ts';
import { holdFile, missingFile } from '../waiting-files.ts';
import { type FileAttributes, FileView, labelOf } from './file-view.tsx';

/** A document, a sound or a film. Until its file is stored, its link has no address. */
export const FileNode = Node.create({
  name: 'file',
  group: 'block',
  atom: true,
  addAttributes: () => ({
    kind: attribute('document'),
    href: attribute(''),
    label: attribute(''),
    caption: attribute(''),
    upload: attribute(null),
  }),
  parseHTML: () =>
    fileKinds.map((kind) => ({
      tag: `figure[data-block=${kind}]`,
      priority: 60,
      getAttrs: (figure: HTMLElement) => readFile(figure, kind),
    })),
  renderHTML({ node, HTMLAttributes }) {
    const { kind, href, label, caption, upload } = node.attrs as FileAttributes;
    return [
      'figure',
      { 'data-block': kind, ...HTMLAttributes },
      ['a', upload === null ? { href } : { 'data-upload': upload }, label.trim() || labelOf(href)],
      ...(caption.trim() ? [['figcaption', caption.trim()]] : []),
    ];
  },
  addNodeView: () => ReactNodeViewRenderer(FileView),
  addKeyboardShortcuts: () => ({ Enter: ({ editor }) => enterFields(editor, 'file') }),
});

/** A file of no known kind gets a block too, which says why it is refused. */
export function fileBlockFor({ schema }: Editor, file: File): Block {
  return schema.node('file', {
    kind: formatNamed(file.name)?.kind,
    label: labelOf(file.name),
    upload: holdFile(file),
  });
}

export function isNoPicture({ name, type }: File): boolean {
  return formatNamed(name) !== undefined || !/^(?:image\/|application\/octet-stream$|$)/.test(type);
}

function readFile(figure: HTMLElement, kind: FileAttributes['kind']): FileAttributes | false {
  const link = figure.querySelector<HTMLElement>(':scope > a');
  const href = link?.getAttribute('href') ?? '';
  const [label = '', caption = ''] = [link, figure.querySelector('figcaption')].map((part) =>
    part?.textContent.trim(),
  );
  const holdsMore = figure.querySelector('img') || squeezed(figure.textContent) !== squeezed(label + caption);
  if (!link || holdsMore || (href !== '' && !isSafeLink(href))) return false;
  return { kind, href, label, caption, upload: href ? null : (link.dataset.upload ?? missingFile) };
}

function squeezed(words: string): string {
  return words.replace(/\s/g, '');
}
