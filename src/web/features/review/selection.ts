import type { DeskCard } from '#contract/calls/articles.ts';

/** What the editor is doing with an article in a dialog. */
export interface Selection {
  task: 'read' | 'decline' | 'edit';
  article: DeskCard;
}

export type Select = (selection: Selection | undefined) => void;
