import { Node } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { ReactNodeViewRenderer } from '@tiptap/react';
import { enterFields } from '../block-fields.tsx';
import { attribute } from '../figure.ts';
import { isSafeLink } from '../link-address.ts';
import { EmbedView } from './embed-view.tsx';
import { pasteEmbed } from './paste-embed.ts';
import type { EmbedAttributes } from './pasted-code.ts';

/** It holds any address. Whether that is framed is decided each time that it is shown. */
export const EmbedNode = Node.create({
  name: 'embed',
  group: 'block',
  atom: true,
  addAttributes: () => ({ href: attribute(''), label: attribute(''), caption: attribute('') }),
  parseHTML: () => [{ tag: 'figure[data-block=embed]', priority: 60, getAttrs: readEmbed }],
  renderHTML({ node, HTMLAttributes }) {
    const { href, label, caption } = node.attrs as EmbedAttributes;
    return [
      'figure',
      { 'data-block': 'embed', ...HTMLAttributes },
      ['a', { href: href || null }, label.trim() || href],
      ...(caption.trim() ? [['figcaption', caption.trim()]] : []),
    ];
  },
  addNodeView: () => ReactNodeViewRenderer(EmbedView),
  addKeyboardShortcuts: () => ({ Enter: ({ editor }) => enterFields(editor, 'embed') }),
  addProseMirrorPlugins() {
    const handlePaste = (_: unknown, event: ClipboardEvent): boolean =>
      pasteEmbed(this.editor, event.clipboardData);
    return [new Plugin({ props: { handlePaste } })];
  },
});

function readEmbed(figure: HTMLElement): EmbedAttributes | false {
  const link = figure.querySelector(':scope > a');
  const href = link?.getAttribute('href') ?? '';
  const label = link?.textContent.trim() ?? '';
  const caption = figure.querySelector(':scope > figcaption')?.textContent.trim() ?? '';
  return isSafeLink(href) && { href, label: label === href ? '' : label, caption };
}
