import type { Editor } from '@tiptap/core';
import { AllSelection, TextSelection } from '@tiptap/pm/state';
import { useEditorState } from '@tiptap/react';
import { type ReactNode, use } from 'react';
import { t } from '#contract/messages.ts';
import { useMediaQuery } from '#web/ui/use-media-query.ts';
import { AddedTools } from './added-tools.ts';
import { AtSelection } from './at-selection.tsx';
import { Toolbar } from './toolbar.tsx';
import { selectionTools } from './tools.ts';

interface SelectionToolsProps {
  editor: Editor;
  /** Takes the toolbar's place while a link is being set. */
  linkForm: ReactNode;
  onLink: () => void;
}

/** The small toolbar that selected words bring up. */
export function SelectionTools({ editor, linkForm, onLink }: SelectionToolsProps): ReactNode {
  const hasWords = useEditorState({ editor, selector: () => areWordsSelected(editor) });
  // A phone puts its own menu above a selection.
  const side = useMediaQuery('(pointer: coarse)') ? 'below' : 'above';
  if (linkForm) {
    return (
      <AtSelection editor={editor} side="below" className="w-[28rem] *:border-b-0">
        {linkForm}
      </AtSelection>
    );
  }
  if (!hasWords) return null;
  return (
    <AtSelection editor={editor} side={side} className="editor-selection">
      <Toolbar editor={editor} label={t('Formatting')} groups={selectionTools(onLink, use(AddedTools))} />
    </AtSelection>
  );
}

function areWordsSelected({ state: { selection } }: Editor): boolean {
  return !selection.empty && (selection instanceof TextSelection || selection instanceof AllSelection);
}
