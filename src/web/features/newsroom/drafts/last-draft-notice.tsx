import type { ReactNode } from 'react';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { OpenedDraft } from './open-draft.ts';
import { useUnsentDrafts } from './use-unsent-drafts.ts';

/** Above a blank form: the way back for a writer who closed the tab. */
export function LastDraftNotice({ fresh, loaded }: { fresh: OpenedDraft; loaded: DraftCard[] }): ReactNode {
  const last = useUnsentDrafts(fresh.authorId, loaded).find(
    ({ _id, articleId }) => !articleId && _id !== fresh.draftId,
  );
  if (!last) return null;
  const resume = (
    <ButtonLink to={`/addArticles?draft=${last._id}`} variant="secondary" size="small">
      {t('Continue draft')}
    </ButtonLink>
  );
  return (
    <Notice title={t('You have an unsent draft.')} action={resume} className="mb-5">
      <bdi className="line-clamp-1">{last.articleTitle || t('Untitled')}</bdi>
    </Notice>
  );
}
