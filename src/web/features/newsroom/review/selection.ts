import type { DeskCard } from '#contract/calls/articles.ts';

export type Task = 'read' | 'edit' | 'decline' | 'requestChanges' | 'schedule' | 'correct';

/** What the editor is doing with an article in a dialog. A link to read one brings only its id. */
export type Selection =
  | { task: Task; article: DeskCard; /** Where Cancel leads back to. */ isFromReader?: boolean }
  | { task: 'read'; article: { _id: string; articleTitle?: undefined } };

export type Select = (selection: Selection | undefined) => void;

/** How a dialog that takes a decision can end. */
export interface Exits {
  onDone: () => void;
  onCancel: () => void;
  onReread: () => void;
}

export type DecisionDialogProps = Exits & { article: DeskCard };
