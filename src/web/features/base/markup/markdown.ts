import {
  type AnyExtension,
  Extension,
  InputRule,
  type Mark,
  type MarkConfig,
  markInputRule,
  markPasteRule,
  type Node,
  type NodeConfig,
  type PasteRuleMatch,
  textblockTypeInputRule,
} from '@tiptap/core';
import { Plugin } from '@tiptap/pm/state';
import { linkAddressOf } from './link-address.ts';

const emphasisSigns: Record<string, string[]> = { bold: ['**', '__'], italic: ['*', '_'], strike: ['~~'] };

/** Replaces those of Tiptap's rules that take ordinary prose for Markdown. */
export function withCarefulRules(extension: AnyExtension): AnyExtension {
  const signs = emphasisSigns[extension.name];
  if (signs) return (extension as Mark).extend(markRules(signs));
  return extension.name === 'orderedList' ? (extension as Node).extend(numbersOnly) : extension;
}

/** Signs count only where they touch their words, as in CommonMark, so `2 * 3 * 4` stays a sum. */
export function markRules(signs: string[]): Partial<MarkConfig> {
  const patterns = signs.map((sign) => {
    const edge = sign.replaceAll('*', '\\*');
    return String.raw`(?:^|\s)(${edge}(?!\s)([^${sign}]+)(?<!\s)${edge})`;
  });
  return {
    addInputRules() {
      return patterns.map((pattern) => markInputRule({ find: new RegExp(`${pattern}$`), type: this.type }));
    },
    addPasteRules() {
      return patterns.map((pattern) => markPasteRule({ find: inPlainText(pattern), type: this.type }));
    },
  };
}

/** Pasted HTML has its formatting already, so a sign in it is part of the text. */
function inPlainText(pattern: string): (text: string, event?: ClipboardEvent | null) => PasteRuleMatch[] {
  const words = new RegExp(String.raw`${pattern}(?![\p{L}\p{N}])`, 'gu');
  return (text, event) => {
    const types = event?.clipboardData?.types ?? [];
    if (!types.includes('text/plain') || types.includes('text/html')) return [];
    return [...text.matchAll(words)].map((match) => ({
      index: match.index,
      text: match[0],
      replaceWith: match[2],
    }));
  };
}

/** Tiptap would also take the start of a pasted `Mr. Mayor` for a list's marker, and drop it. */
const numbersOnly: Partial<NodeConfig> = {
  addProseMirrorPlugins() {
    return (this.parent?.() ?? []).map(
      (plugin) =>
        new Plugin({
          props: {
            handlePaste: (view, event, slice) =>
              /^\s*\d/.test(event.clipboardData?.getData('text/plain') ?? '') &&
              plugin.props.handlePaste?.call(plugin, view, event, slice),
          },
        }),
    );
  },
};

export const MoreMarkdown = Extension.create({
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
