import { createContext, use, useEffect, useState, useSyncExternalStore } from 'react';
import type { FrontDesk } from '#contract/calls/front.ts';
import type { Block } from '#contract/front/blocks.ts';
import { type DraftState, FrontDraft, isUnsaved } from './front-draft.ts';

export interface OpenFront extends DraftState {
  draft: FrontDraft;
  /** Empty for the front page. */
  section: string;
  /** Changes fields of one block. Typing names its `field`, so that it is undone as a whole. */
  edit: <Edited extends Block>(block: Edited, fields: Partial<Edited>, field?: string) => void;
}

export const FrontContext = createContext<OpenFront | undefined>(undefined);

/** The front that is open, for any part of its editor. */
export function useFront(): OpenFront {
  const front = use(FrontContext);
  // verbatim: for programmers
  if (!front) throw new Error('useFront needs an open front.');
  return front;
}

const catchUpMs = 5_000;

export function useOpenFront(userId: string, section: string, desk: FrontDesk): OpenFront {
  const [draft] = useState(() => new FrontDraft(userId, section, desk));
  const read = (): DraftState => draft.state;
  const state = useSyncExternalStore(draft.subscribe, read, read);

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const catchUp = (): void => void (document.hidden ? draft.save() : draft.catchUp());
    const timer = setInterval(catchUp, catchUpMs);
    draft.resume();
    addEventListener('online', catchUp, { signal });
    addEventListener('focus', catchUp, { signal });
    addEventListener('beforeunload', (event) => isUnsaved(draft.state) && event.preventDefault(), { signal });
    return () => {
      listening.abort();
      clearInterval(timer);
      void draft.save();
    };
  }, [draft]);

  const edit: OpenFront['edit'] = ({ id }, fields, field) =>
    draft.change(
      draft.state.blocks.map((block) => (block.id === id ? { ...block, ...fields } : block)),
      field && `${id} ${field}`,
    );
  return { ...state, draft, section, edit };
}
