import { Extension, Mark } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { StarterKit } from '@tiptap/starter-kit';
import { ButtonBlock } from './button-block.tsx';
import { Cut } from './cut.ts';
import { EmbedNode } from './embeds/embed.ts';
import { FactBox } from './fact-box.ts';
import { Figure } from './figure.ts';
import { FileNode } from './files/file-node.ts';
import { Gallery } from './gallery/gallery.ts';
import { KeptAttributes } from './kept-attributes.ts';
import { KeptBlock } from './kept-block.tsx';
import { LineBreaks } from './line-breaks.ts';
import { isPlainlyAnAddress, isSafeLink } from './link-address.ts';
import { markRules, MoreMarkdown, withCarefulRules } from './markdown.ts';
import { noteExtensions } from './notes/footnotes.ts';
import { PullQuote } from './pull-quote.tsx';
import { RelatedStory } from './related-story.tsx';
import { SignUpBlock } from './sign-up-block.tsx';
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
  ...noteExtensions,
  PullQuote,
  FactBox,
  RelatedStory,
  ButtonBlock,
  SignUpBlock,
  EmbedNode,
  Gallery,
  FileNode,
  KeptAttributes,
  Cut,
  Figure,
  KeptBlock,
  LineBreaks,
  MoreMarkdown,
  Placeholder,
];
