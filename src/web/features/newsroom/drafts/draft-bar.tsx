import { Eye, History } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { type Message, msg, t } from '#contract/messages.ts';
import { UnsavedChanges } from '#web/shared/forms/unsaved-changes.tsx';
import { Button } from '#web/ui/button.tsx';
import type { SaveState } from './autosave.ts';
import { DraftHistory } from './draft-history.tsx';
import { DraftPreview } from './draft-preview.tsx';
import type { OpenDraft } from './use-draft.ts';

/** Where the text is kept, and the ways to its preview and its history. */
export function DraftBar({ draft }: { draft: OpenDraft }): ReactNode {
  const [shown, setShown] = useState<'preview' | 'history'>();
  const close = (): void => setShown(undefined);
  return (
    <div className="flex flex-wrap items-center gap-x-2 gap-y-1">
      <Button variant="secondary" size="small" onClick={() => setShown('preview')}>
        <Eye size={16} className="max-sm:hidden" /> {t('Preview|verb')}
      </Button>
      <Button variant="secondary" size="small" onClick={() => setShown('history')}>
        <History size={16} className="max-sm:hidden" /> {t('History')}
      </Button>
      <p className="small-print ms-auto">
        <SaveStatus draft={draft} />
      </p>
      {draft.phase === 'unreachable' && (
        <p role="status" className="small-print w-full text-danger">
          {t(notAnswering)}
        </p>
      )}
      {shown === 'preview' && <DraftPreview draft={draft} onClose={close} />}
      {shown === 'history' && <DraftHistory draft={draft} onClose={close} />}
    </div>
  );
}

export function SaveStatus({ draft }: { draft: OpenDraft }): ReactNode {
  return draft.isAtRisk || draft.isUploading ? <UnsavedChanges /> : t(statusWords[draft.phase]);
}

export const notAnswering = msg(
  'The server is not answering. Go on writing: saving is tried again by itself.',
);

export const statusWords: Record<SaveState['phase'], Message> = {
  untouched: msg('Saves as you write'),
  saving: msg('Saving…'),
  saved: msg('Saved'),
  unreachable: msg('Kept in this browser'),
  signedOut: msg('Kept in this browser'),
  refused: msg('Kept in this browser'),
  stale: msg('Kept in this browser'),
};
