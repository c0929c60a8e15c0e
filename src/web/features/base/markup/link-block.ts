import { Node } from '@tiptap/core';
import { type ReactNodeViewProps, ReactNodeViewRenderer } from '@tiptap/react';
import type { ReactNode } from 'react';
import { enterFields } from './block-fields.tsx';
import { attribute } from './figure.ts';

export interface LinkBlockAttributes {
  href: string;
  label: string;
}

interface LinkBlock {
  name: string;
  /** Its `data-block`. */
  storedAs: string;
  takes: (href: string) => boolean;
  View: (props: ReactNodeViewProps) => ReactNode;
}

/** A block that is stored as a paragraph of one link. */
export function linkBlock({ name, storedAs, takes, View }: LinkBlock): Node {
  function read(paragraph: HTMLElement): LinkBlockAttributes | false {
    const link = paragraph.querySelector(':scope > a:only-child');
    const href = link?.getAttribute('href') ?? '';
    const label = paragraph.textContent.trim();
    return link?.textContent.trim() === label && (href === '' || takes(href)) && { href, label };
  }

  return Node.create({
    name,
    group: 'block',
    atom: true,
    addAttributes: () => ({ href: attribute(''), label: attribute('') }),
    parseHTML: () => [{ tag: `p[data-block=${storedAs}]`, priority: 60, getAttrs: read }],
    renderHTML({ node, HTMLAttributes }) {
      const { href, label } = node.attrs as LinkBlockAttributes;
      return [
        'p',
        { 'data-block': storedAs, ...HTMLAttributes },
        ['a', { href: href || null }, label.trim()],
      ];
    },
    addNodeView: () => ReactNodeViewRenderer(View),
    addKeyboardShortcuts: () => ({ Enter: ({ editor }) => enterFields(editor, name) }),
  });
}
