import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';

/** Asks for a review, with the way to give one as its child. Nobody is asked to judge a text they cannot read. */
export function ReviewPrompt({ isLocked, children }: { isLocked: boolean; children: ReactNode }): ReactNode {
  return (
    <div className="flex min-h-12 items-center justify-between gap-x-4 *:not-first:flex-none">
      <p className="standfirst">
        {isLocked ? t('Pass holders can rate and review this story.') : t('What did you make of this story?')}
      </p>
      {!isLocked && children}
    </div>
  );
}
