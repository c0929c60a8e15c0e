import { type Editor, Node } from '@tiptap/core';
import type { DOMOutputSpec } from '@tiptap/pm/model';
import {
  NodeViewContent,
  NodeViewWrapper,
  type ReactNodeViewProps,
  ReactNodeViewRenderer,
} from '@tiptap/react';
import type { ReactNode } from 'react';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { BlockInput, focusField, goOnBelow } from './block-fields.tsx';

/** Words set large, with whoever said them. */
export const PullQuote = Node.create({
  name: 'pullQuote',
  group: 'block',
  content: 'paragraph+',
  defining: true,
  addAttributes: () => ({
    source: { default: '', rendered: false, parseHTML: (quote) => sourceLine(quote)?.textContent.trim() },
  }),
  parseHTML: () => [{ tag: 'blockquote[data-block=pull]', priority: 60, contentElement: withoutSource }],
  renderHTML({ node, HTMLAttributes }) {
    const source = String(node.attrs.source).trim();
    const line: DOMOutputSpec[] = source ? [['p', ['cite', source]]] : [];
    return ['blockquote', { 'data-block': 'pull', ...HTMLAttributes }, ['div', 0], ...line];
  },
  addNodeView: () => ReactNodeViewRenderer(PullQuoteView),
  addKeyboardShortcuts: () => ({ Enter: ({ editor }) => goToSource(editor) }),
});

function sourceLine(quote: HTMLElement): Element | undefined {
  const cite = quote.querySelector(':scope > p:last-child:not(:first-child) > cite:only-child');
  return cite?.parentElement?.textContent.trim() === cite?.textContent.trim()
    ? (cite?.parentElement ?? undefined)
    : undefined;
}

function withoutSource(quote: HTMLElement): HTMLElement {
  const copy = quote.cloneNode(true) as HTMLElement;
  sourceLine(copy)?.remove();
  return copy;
}

/** From the end of the words. On an empty line, Enter leaves the quote as it leaves any other. */
function goToSource(editor: Editor): boolean {
  const { $from, empty } = editor.state.selection;
  if (!empty || $from.depth < 2 || $from.node(-1).type.name !== 'pullQuote') return false;
  if ($from.parentOffset === 0 || $from.pos + 1 < $from.end(-1)) return false;
  focusField(editor, $from.before(-1));
  return true;
}

function PullQuoteView(view: ReactNodeViewProps): ReactNode {
  const { source, dir } = view.node.attrs as { source: string; dir: string | null };
  return (
    <NodeViewWrapper as="blockquote" data-block="pull" dir={dir ?? 'auto'}>
      <NodeViewContent />
      <div contentEditable={false} className="mt-2">
        <BlockInput
          label={t('Who said it (optional)')}
          maxLength={limits.caption}
          value={source}
          onChange={(event) => view.updateAttributes({ source: event.target.value })}
          onEnter={() => goOnBelow(view)}
          className="border-b-0"
        />
      </div>
    </NodeViewWrapper>
  );
}
