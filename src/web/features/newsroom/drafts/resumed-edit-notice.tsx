import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { DiscardDraftButton } from './discard-draft-button.tsx';
import type { OpenDraft } from './use-draft.ts';

/** Says why the form differs from the article. */
export function ResumedEditNotice({
  draft,
  onDiscarded,
}: {
  draft: OpenDraft;
  onDiscarded: () => void;
}): ReactNode {
  const { authorId, version, leftover, article, articleVersion } = draft.opened;
  const isEditor = can(useSession().actor, 'articles.review');
  if (version === 0 && !leftover) return null;
  const overtaken = isEditor
    ? t(
        'The article has changed since you began it, and this text may hold words that are not approved. History shows the newer version.',
      )
    : t('The article has changed since you began it. History shows the newer version.');

  function forget(): void {
    draft.autosave.forget();
    onDiscarded();
  }

  return (
    <Notice
      title={t('Your unsent edit is back.')}
      action={<DiscardDraftButton authorId={authorId} draftId={draft.draftId} onDiscarded={forget} />}
    >
      {article?.version === articleVersion ? t('History shows how it differs from the article.') : overtaken}
    </Notice>
  );
}
