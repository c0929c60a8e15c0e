import { type ReactNode, useState } from 'react';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Draft } from './use-draft.ts';

/** Asks twice in place, since it also stands inside a dialog. */
export function RestoredDraftNotice({ draft, className }: { draft: Draft; className?: string }): ReactNode {
  const [isAsking, setAsking] = useState(false);
  if (!draft.isRestored) return null;
  return (
    <Notice
      className={className}
      title={isAsking ? 'Discard this draft for good?' : 'Your unsent draft is back.'}
      action={
        <div className="flex gap-2">
          {isAsking && (
            <Button variant="danger" size="small" onClick={draft.discard}>
              Yes, discard it
            </Button>
          )}
          <Button variant="secondary" size="small" onClick={() => setAsking(!isAsking)}>
            {isAsking ? 'Keep it' : 'Discard draft'}
          </Button>
        </div>
      }
    >
      This browser kept the text. If you had chosen a picture, choose it again.
    </Notice>
  );
}
