import { Redo, Undo } from 'lucide-react';
import { type ReactNode, useEffect, useEffectEvent } from 'react';
import type { StoredFront } from '#contract/calls/front.ts';
import { t } from '#contract/messages.ts';
import { joinSentences } from '#web/shared/formats/join-sentences.ts';
import { Badge } from '#web/ui/badge.tsx';
import { IconButton } from '#web/ui/button.tsx';
import { notify } from '#web/ui/popups.ts';
import { inBrief } from './differences.ts';
import { isUnsaved } from './front-draft.ts';
import { HistoryButton } from './history.tsx';
import { PublishButtons } from './publish-buttons.tsx';
import { useFront } from './use-front.ts';

export function EditorBar({ onView }: { onView: (version: StoredFront) => void }): ReactNode {
  return (
    <div className="sticky top-0 z-20 mb-4 flex flex-wrap items-center gap-x-2 gap-y-1 border-y bg-paper py-2">
      <Standing />
      <UndoButtons />
      <div className="flex flex-wrap gap-2 max-sm:w-full max-sm:*:grow max-sm:*:px-2">
        <HistoryButton onView={onView} />
        <PublishButtons />
      </div>
    </div>
  );
}

function Standing(): ReactNode {
  const front = useFront();
  const hasDraft = front.desk.draft !== null || isUnsaved(front);
  let words = hasDraft ? t('Saved. Readers cannot see it.') : t('This is what readers see.');
  if (isUnsaved(front)) words = front.failure || front.isClashing ? t('Not saved yet') : t('Saving…');
  return (
    <p className="flex min-w-0 flex-1 items-center gap-2">
      {hasDraft ? <Badge>{t('Draft')}</Badge> : <Badge tone="success">{t('Live')}</Badge>}
      <span className="small-print line-clamp-2 leading-tight">{words}</span>
    </p>
  );
}

function UndoButtons(): ReactNode {
  const { draft, past, future } = useFront();

  function travel(from: 'past' | 'future'): void {
    const changes = draft.travel(from);
    if (changes?.length)
      notify(joinSentences(from === 'past' ? t('Undone.') : t('Redone.'), inBrief(changes)));
    else if (changes) notify(t('That has been changed again since, so it stays as it is.'));
  }

  const follow = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !['z', 'y'].includes(key)) return;
    // A field has an undo of its own.
    if (document.activeElement?.matches('input:not([type=radio]), textarea, [role$=dialog] *')) return;
    event.preventDefault();
    travel(key === 'y' || event.shiftKey ? 'future' : 'past');
  });

  useEffect(() => {
    const listener = (event: KeyboardEvent): void => follow(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  // Not `disabled`, which would drop the focus at the last step.
  return (
    <div className="flex *:aria-disabled:opacity-35">
      <IconButton
        label={t('Undo')}
        aria-disabled={past.length === 0}
        // verbatim: ARIA's names of keys
        aria-keyshortcuts="Control+Z Meta+Z"
        onClick={() => travel('past')}
      >
        <Undo size={20} className="rtl:-scale-x-100" />
      </IconButton>
      <IconButton
        label={t('Redo')}
        aria-disabled={future.length === 0}
        // verbatim: ARIA's names of keys
        aria-keyshortcuts="Control+Shift+Z Meta+Shift+Z"
        onClick={() => travel('future')}
      >
        <Redo size={20} className="rtl:-scale-x-100" />
      </IconButton>
    </div>
  );
}
