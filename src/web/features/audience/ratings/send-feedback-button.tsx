import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { ButtonLink, type ButtonLook } from '#web/ui/button.tsx';
import FeedbackOpener from './feedback-opener.island.tsx';

/** A visitor is sent to sign in. */
export function SendFeedbackButton(look: ButtonLook): ReactNode {
  if (usePageFacts().audience !== 'visitor') return <FeedbackOpener {...look} />;
  return (
    <ButtonLink to={signInPath('/#happy-readers')} {...look}>
      {t('Send Feedback')}
    </ButtonLink>
  );
}
