import { Extension } from '@tiptap/core';
import { type EditorState, Plugin, type Transaction } from '@tiptap/pm/state';

/** Code that turns into a list or joins a paragraph brings newlines, which a page would show as spaces. */
export const LineBreaks = Extension.create({
  name: 'lineBreaks',
  addProseMirrorPlugins: () => [
    new Plugin({ appendTransaction: (_, before, after) => breakLines(before, after) }),
  ],
});

function breakLines(before: EditorState, { doc, schema, tr }: EditorState): Transaction | undefined {
  const start = before.doc.content.findDiffStart(doc.content);
  if (start === null) return undefined;
  const end = Math.max(start, before.doc.content.findDiffEnd(doc.content)?.b ?? start);
  doc.nodesBetween(start, end, (node, position) => {
    for (const { index } of node.text?.matchAll(/\n/g) ?? []) {
      tr.replaceWith(position + index, position + index + 1, schema.node('hardBreak'));
    }
    return !node.type.spec.code;
  });
  return tr.docChanged ? tr : undefined;
}
