import { type Editor, Node } from '@tiptap/core';
import { NodeSelection, TextSelection, type Transaction } from '@tiptap/pm/state';
import { t } from '#contract/messages.ts';

/** Where a locked article ends for those who may not read it. */
export const Cut = Node.create({
  name: 'cut',
  group: 'block',
  atom: true,
  // Ahead of the divider, which takes any `hr`.
  parseHTML: () => [{ tag: 'hr[data-cut]', priority: 60 }],
  renderHTML: () => ['hr', { 'data-cut': '' }],
  addNodeView: () => () => {
    const dom = document.createElement('div');
    dom.className = 'prose-cut';
    dom.dataset.label = t('Paywall cut');
    dom.appendChild(document.createElement('hr')).ariaLabel = t('Paywall cut');
    return { dom };
  },
});

/** Moves the one cut below the block that holds the caret. If it is there already, it goes. */
export function toggleCut(editor: Editor): void {
  const { tr, schema } = editor.state;
  const place = placeForCut(editor);
  const wasThere = isAtCut(editor);
  removeCuts(tr);
  if (!wasThere) {
    const at = tr.mapping.map(place);
    tr.insert(at, schema.node('cut'));
    if (at + 1 === tr.doc.content.size) {
      tr.insert(at + 1, schema.node('paragraph'));
      tr.setSelection(TextSelection.create(tr.doc, at + 2));
    }
  }
  editor.view.focus();
  editor.view.dispatch(tr.scrollIntoView());
}

export function isAtCut(editor: Editor): boolean {
  const { doc, selection } = editor.state;
  if (selection instanceof NodeSelection && selection.node.type.name === 'cut') return true;
  const { nodeBefore, nodeAfter } = doc.resolve(placeForCut(editor));
  return [nodeBefore, nodeAfter].some((node) => node?.type.name === 'cut');
}

/** Never inside a list, a table or a quotation. An empty line stays below it, to go on writing in. */
function placeForCut({ state }: Editor): number {
  const { $to } = state.selection;
  if ($to.depth === 0) return $to.pos;
  return $to.node(1).content.size === 0 ? $to.before(1) : $to.after(1);
}

function removeCuts(tr: Transaction): void {
  tr.doc.descendants((node, place) => {
    if (node.type.name === 'cut') tr.delete(tr.mapping.map(place), tr.mapping.map(place + node.nodeSize));
  });
}
