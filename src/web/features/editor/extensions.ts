import { Extension, InputRule, Mark, markInputRule, textblockTypeInputRule } from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { StarterKit } from '@tiptap/starter-kit';
import { Figure } from './figure.ts';
import { KeptBlock } from './kept-block.tsx';
import { LineBreaks } from './line-breaks.ts';
import { isSafeLink, linkAddressOf } from './link-address.ts';
import { tableExtensions } from './table.ts';

function markFor(tag: string): Mark {
  return Mark.create({ name: tag, parseHTML: () => [{ tag }], renderHTML: () => [tag, 0] });
}

/** Unlike Tiptap's own, it can be linked and emphasised, as stored articles have it. */
const Code = markFor('code').extend({
  code: true,
  exitable: true,
  addInputRules() {
    return [markInputRule({ find: /(?:^|\s)(`([^`]+)`)$/, type: this.type })];
  },
  addKeyboardShortcuts() {
    return { 'Mod-e': () => this.editor.commands.toggleMark('code') };
  },
});

const MoreMarkdown = Extension.create({
  name: 'moreMarkdown',
  addInputRules() {
    const { schema } = this.editor;
    const link = new InputRule({
      find: /\[([^[\]]+)\]\(([^\s()]+)\)$/,
      handler({ state, range, match: [, words = '', typed = ''] }) {
        const href = linkAddressOf(typed);
        if (!href) return null;
        const mark = schema.mark('link', { href });
        state.tr.replaceWith(range.from, range.to, schema.text(words, [mark])).removeStoredMark(mark);
      },
    });
    const { type } = schema.node('heading');
    return [link, textblockTypeInputRule({ find: /^#\s$/, type, getAttributes: { level: 2 } })];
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
  StarterKit.configure({
    code: false,
    heading: { levels: [2, 3, 4] },
    dropcursor: { color: 'var(--color-accent)', width: 2 },
    link: {
      openOnClick: false,
      defaultProtocol: 'https',
      HTMLAttributes: { target: null, rel: null },
      isAllowedUri: (address) => isSafeLink(address),
    },
  }),
  Code,
  ...['sub', 'sup', 'cite'].map(markFor),
  ...tableExtensions,
  Figure,
  KeptBlock,
  LineBreaks,
  MoreMarkdown,
  Placeholder,
];
