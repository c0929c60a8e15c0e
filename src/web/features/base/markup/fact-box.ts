import { type Editor, Node } from '@tiptap/core';

export const FactBox = Node.create({
  name: 'factBox',
  group: 'block',
  content: '(paragraph | heading | bulletList | orderedList)+',
  defining: true,
  parseHTML: () => [{ tag: 'aside[data-block=facts]' }],
  renderHTML: ({ HTMLAttributes }) => [
    'aside',
    { 'data-block': 'facts', role: 'note', ...HTMLAttributes },
    0,
  ],
});

/** Its first line is its heading. */
export function addFactBox(editor: Editor): void {
  editor.view.focus();
  editor.chain().wrapIn('factBox').setNode('heading', { level: 3 }).scrollIntoView().run();
}

/** What a box or a pull quote holds stays, as ordinary text. */
export function unbox({ state, view }: Editor, type: string): void {
  const { $from } = state.selection;
  let { depth } = $from;
  while (depth > 0 && $from.node(depth).type.name !== type) depth--;
  if (depth === 0) return;
  const inside = state.doc.resolve($from.start(depth)).blockRange(state.doc.resolve($from.end(depth)));
  if (inside) view.dispatch(state.tr.lift(inside, depth - 1));
  view.focus();
}
