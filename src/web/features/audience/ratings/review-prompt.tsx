import type { ReactNode } from 'react';
import type { AccessLevel } from '#contract/choices.ts';
import { msg, t } from '#contract/messages.ts';

const prompts = {
  public: msg('What did you make of this story?'),
  registered: msg('Registered readers can rate and review this story.'),
  premium: msg('Pass holders can rate and review this story.'),
};

interface ReviewPromptProps {
  /** The article's access, if that keeps this reader out. */
  lockedTo: AccessLevel | undefined;
  children: ReactNode;
}

/** Asks for a review, with the way to give one as its child. Nobody is asked to judge a text they cannot read. */
export function ReviewPrompt({ lockedTo, children }: ReviewPromptProps): ReactNode {
  return (
    <div className="flex min-h-12 items-center justify-between gap-x-4 *:not-first:flex-none">
      <p className="standfirst">{t(prompts[lockedTo ?? 'public'])}</p>
      {!lockedTo && children}
    </div>
  );
}
