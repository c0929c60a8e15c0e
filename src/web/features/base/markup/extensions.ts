import { Extension, Mark } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { StarterKit } from '@tiptap/starter-kit';
import { Cut } from './cut.ts';
import { Figure } from './figure.ts';
import { KeptBlock } from './kept-block.tsx';
import { LineBreaks } from './line-breaks.ts';
import { isPlainlyAnAddress, isSafeLink } from './link-address.ts';
import { markRules, MoreMarkdown, withCarefulRules } from './markdown.ts';
import { tableExtensions } from './table.ts';

function markFor(tag: string): Mark {
  return Mark.create({ name: tag, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

/** Unlike Tiptap's own, it can be linked and emphasised, as stored articles have it. */
const Code = markFor('code').extend({
  code: true,
  exitable: true,
  ...markRules(['`']),
  addKeyboardShortcuts() {
    return { 'Mod-e': () => this.editor.commands.toggleMark('code') };
  },
});

const Kit = StarterKit.extend({
  addExtensions() {
    return (this.parent?.() ?? []).map(withCarefulRules);
  },
});

const Placeholder = Extension.create({
  name: 'placeholder',
  addProseMirrorPlugins: () => [
    new Plugin({
      props: {
        attributes: ({ doc }): Record<string, string> =>
          doc.content.size === 2 ? { 'data-empty': 'true' } : {},
      },
    }),
  ],
});

export const extensions = [
  Kit.configure({
    code: false,
    heading: { levels: [2, 3, 4] },
    dropcursor: { color: 'var(--color-accent)', width: 2 },
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      HTMLAttributes: { target: null, rel: null },
      isAllowedUri: (address) => isSafeLink(address),
      shouldAutoLink: isPlainlyAnAddress,
    },
  }),
  Code,
  ...['sub', 'sup', 'cite'].map(markFor),
  ...tableExtensions,
  Cut,
  Figure,
  KeptBlock,
  LineBreaks,
  MoreMarkdown,
  Placeholder,
];
