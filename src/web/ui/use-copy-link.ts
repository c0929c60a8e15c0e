import { type RefObject, useRef, useState } from 'react';
import { t } from '#contract/messages.ts';

interface Copying {
  /** For the field that shows the link. It gets the focus where the clipboard is refused. */
  field: RefObject<HTMLInputElement | null>;
  outcome: string;
  copy: () => Promise<void>;
}

export function useCopyLink(url: string): Copying {
  const field = useRef<HTMLInputElement>(null);
  const [outcome, setOutcome] = useState('');

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(url);
      setOutcome(t('Link copied.'));
    } catch {
      field.current?.focus();
      setOutcome(t('The link is selected, for you to copy.'));
    }
  }

  return { field, outcome, copy };
}
