import { type RefObject, useId, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { z } from 'zod';
import type { ArticleField } from '#contract/article-fields.ts';
import { bodyBox } from '#web/features/base/markup/body-field.tsx';
import { readStored, writeStored } from '#web/ui/browser-storage.ts';
import { useMediaQuery } from '#web/ui/use-media-query.ts';

export interface Panel {
  id: string;
  isOpen: boolean;
  /** A narrow screen has no room for both. */
  coversStory: boolean;
  toggleRef: RefObject<HTMLButtonElement | null>;
  toggle: () => void;
  /** Moves the focus to a field, whether it stands in the panel or in the story. */
  showField: (name: ArticleField) => void;
}

const storageKey = 'storyPanel';

/** Where it stands beside the story, the browser remembers whether it was open. */
export function usePanel(): Panel {
  const id = useId();
  const toggleRef = useRef<HTMLButtonElement>(null);
  const isWide = useMediaQuery('(width >= 64rem)');
  const [isOpen, setOpen] = useState(() => isWide && readStored(storageKey, z.boolean()) === true);
  return {
    id,
    isOpen,
    coversStory: isOpen && !isWide,
    toggleRef,
    toggle() {
      if (isWide) writeStored(storageKey, !isOpen);
      flushSync(() => setOpen(!isOpen));
      (isOpen ? toggleRef.current : document.getElementById(id))?.focus({ preventScroll: true });
    },
    showField(name) {
      const field =
        name === 'articleBody' ? bodyBox() : document.querySelector<HTMLElement>(`[name=${name}]`);
      const isInPanel = document.getElementById(id)?.contains(field) === true;
      if (isInPanel || !isWide) flushSync(() => setOpen(isInPanel));
      field?.focus();
    },
  };
}
