import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { StaleDraftNotice } from './stale-draft-notice.tsx';
import type { OpenDraft } from './use-draft.ts';

/** Speaks up when saving needs something from the writer. `onLeave` closes the form. */
export function DraftNotice({ draft, onLeave }: { draft: OpenDraft; onLeave: () => void }): ReactNode {
  if (draft.isOutOfReach) return <OutOfReachNotice draft={draft} />;
  if (draft.phase === 'stale') return <StaleDraftNotice draft={draft} onLeave={onLeave} />;
  if (draft.phase === 'refused') {
    return (
      <Notice kind="pending" title={t('The server did not save this draft.')}>
        {draft.refusal}
      </Notice>
    );
  }
  if (draft.phase !== 'signedOut') return null;
  // A new tab leaves this one open, where it holds the only copy.
  const staysOpen = draft.isAtRisk || draft.isUploading;
  const signIn = (
    <ButtonLink
      to={staysOpen ? '/signIn' : signInPath(location.pathname + location.search)}
      target={staysOpen ? '_blank' : undefined}
      variant="secondary"
      size="small"
    >
      {t('Sign in again')}
    </ButtonLink>
  );
  return (
    <Notice kind="pending" title={t('Your session has ended.')} action={signIn}>
      {t('You can go on writing. Your text is saved as soon as you have signed in.')}
    </Notice>
  );
}

function OutOfReachNotice({ draft: { autosave, phase } }: { draft: OpenDraft }): ReactNode {
  const hasOwnWords = phase !== 'saved';
  const keep = (
    <ActionButton action={() => autosave.keepMine(0)}>{t('Keep this text as a new draft')}</ActionButton>
  );
  return (
    <Notice
      kind="pending"
      title={t('This draft is no longer shared, or has been discarded.')}
      action={hasOwnWords && keep}
    >
      {hasOwnWords
        ? t('Your latest changes are kept in this browser.')
        : t('What you see may be out of date.')}
    </Notice>
  );
}
