import { useMemo, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import type { UseFormReturn } from 'react-hook-form';
import { fieldNames } from '#contract/article-fields.ts';
import type { DraftText } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { openBodies } from '#web/features/base/markup/open-bodies.ts';
import { isEqual } from '#web/shared/forms/merge-edits.ts';
import { parseInBrowser } from '#web/ui/blocks/parse-in-browser.ts';
import type { ArticleValues } from './article-values.ts';
import type { MergingForm } from './autosave.ts';
import { isSameText } from './draft-text.ts';
import { type Clash, type MergedText, mergeTexts } from './merge/merge-texts.ts';

/** All that has come from colleagues since the person last looked. */
export interface Arrival {
  /** The text as it would be without that. */
  before: DraftText;
  after: DraftText;
  clashes: Clash[];
}

export interface Arrivals {
  unseen: Arrival | undefined;
  /** What is being looked at. Whatever comes meanwhile is unseen again. */
  shown: Arrival | undefined;
  look: () => void;
  close: () => void;
  /** Shows what is unseen and throws, so that nobody sends words that they have not seen. */
  insistOnLooking: () => void;
  form: MergingForm;
  /** True while the form holds only some of a merged text's fields. */
  isFilling: () => boolean;
}

/** Puts merged texts into a writing form, and keeps track of what its writer has not seen. */
export function useArrivals(form: UseFormReturn<ArticleValues>, onNewCover: () => void): Arrivals {
  const [unseen, setUnseen] = useState<Arrival>();
  const [shown, setShown] = useState<Arrival>();
  // State changes too late for a merge and a submission that follow each other at once.
  const present = useRef<{ unseen?: Arrival; isFilling: boolean }>({ isFilling: false });

  const actions = useMemo(() => {
    function note(arrival: Arrival | undefined): void {
      present.current.unseen = arrival;
      setUnseen(arrival);
    }

    function look(): void {
      setShown(present.current.unseen);
      note(undefined);
    }

    function show(before: DraftText, merged: MergedText): void {
      if (isSameText(before, merged.text) && merged.clashes.length === 0) return;
      present.current.isFilling = true;
      try {
        fill(form, before, merged.text);
      } finally {
        present.current.isFilling = false;
      }
      if (before.articleImage !== merged.text.articleImage) onNewCover();
      note(joined(present.current.unseen, before, merged));
    }

    return {
      look,
      close: () => setShown(undefined),
      insistOnLooking() {
        if (!present.current.unseen) return;
        look();
        throw new Error(
          t('Nothing was sent yet, because a colleague had changed the story. Read it, and send it again.'),
        );
      },
      form: { show, collect: () => flushSync(() => openBodies.forEach((body) => body.handOver())) },
      isFilling: () => present.current.isFilling,
    };
  }, [form, onNewCover]);

  return { ...actions, unseen, shown };
}

/** What was typed between two arrivals is merged into the text without them, so that it does not count as theirs. */
function joined(earlier: Arrival | undefined, before: DraftText, { text, clashes }: MergedText): Arrival {
  if (!earlier) return { before, after: text, clashes };
  const own = mergeTexts({ base: earlier.after, mine: before, theirs: earlier.before }, parseInBrowser);
  return { before: own.text, after: text, clashes: [...earlier.clashes, ...clashes] };
}

function fill(form: UseFormReturn<ArticleValues>, before: DraftText, after: DraftText): void {
  if (before.articleBody !== after.articleBody) for (const body of openBodies) body.takeIn(after.articleBody);
  const restoreCaret = holdCaret();
  flushSync(() => {
    for (const name of fieldNames) {
      // A cover that is still being uploaded is the later choice.
      if (!isEqual(before[name], after[name]) && !(form.getValues(name) instanceof File))
        form.setValue(name, after[name]);
    }
  });
  restoreCaret();
}

/** A field that is given a new value puts its caret at the end. */
function holdCaret(): () => void {
  const field = document.activeElement;
  if (!(field instanceof HTMLTextAreaElement || field instanceof HTMLInputElement)) return () => undefined;
  const { value, selectionStart, selectionEnd } = field;
  return () => {
    if (field.value === value || selectionStart === null || selectionEnd === null) return;
    const shift = field.value.startsWith(value.slice(0, selectionStart))
      ? 0
      : field.value.length - value.length;
    field.setSelectionRange(selectionStart + shift, selectionEnd + shift);
  };
}
