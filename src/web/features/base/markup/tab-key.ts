import type { Editor } from '@tiptap/core';

/** Tab moves between cells, and nests a list item from its start. Anywhere else it must leave the editor. */
export function followTab(editor: Editor, isBackwards: boolean): boolean {
  const { $from, empty } = editor.state.selection;
  const isInItem = $from.depth > 2 && $from.node(-1).type.name === 'listItem';
  if (isInItem && ($from.parentOffset === 0 || !empty)) {
    if (!isBackwards) return editor.commands.sinkListItem('listItem');
    return $from.node(-3).type.name === 'listItem' && editor.commands.liftListItem('listItem');
  }
  return isBackwards ? editor.commands.goToPreviousCell() : editor.commands.goToNextCell();
}
