import { createContext, use } from 'react';
import type { Anchor } from '#contract/anchors/anchor.ts';
import type { MarginThread } from '#contract/calls/margin-comments.ts';
import type { StoryName } from '#contract/stories.ts';
import type { Passages, Places } from './passages.ts';

export interface Margin {
  story: StoryName;
  threads: MarginThread[];
  loading: { error: Error | null; refetch: () => Promise<unknown> };
  /** Undefined until the editor is open. */
  passages: Passages | undefined;
  places: Places;
  activeId: string | undefined;
  activate: (id: string | undefined) => void;
  /** The passage that a comment is being written on, with the id under which it is marked. */
  begun: { id: string; anchor: Anchor } | undefined;
  endComment: () => void;
  /** The window is wide enough for comments beside the text. */
  hasRoom: boolean;
  isListOpen: boolean;
  setListOpen: (isOpen: boolean) => void;
}

export const MarginContext = createContext<Margin | undefined>(undefined);

export function useMargin(): Margin {
  const margin = use(MarginContext);
  // verbatim: for programmers
  if (!margin) throw new Error('useMargin needs an open story.');
  return margin;
}
