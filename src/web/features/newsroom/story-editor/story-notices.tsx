import type { ReactNode } from 'react';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { notAnswering } from '#web/features/newsroom/drafts/draft-bar.tsx';
import { DraftNotice } from '#web/features/newsroom/drafts/draft-notice.tsx';
import { ResumedEditNotice } from '#web/features/newsroom/drafts/resumed-edit-notice.tsx';
import { isAuthorsEdit } from '#web/features/newsroom/writing/open-edit.ts';
import { VerdictNotice } from '#web/features/newsroom/writing/verdict-notice.tsx';
import { WhoseTextNotice } from '#web/features/newsroom/writing/whose-text-notice.tsx';
import { ActionButton } from '#web/shared/forms/action-button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { EarlierEditNotice } from './earlier-edit-notice.tsx';
import { OutOfDateNotice } from './translation/missed-changes.tsx';
import { useStory } from './use-story.ts';

/** What to know before writing, and then what has gone wrong, which stays in view however far the text runs. */
export function StoryNotices({ failure }: { failure: string | undefined }): ReactNode {
  const { actor, article, draft, reopen } = useStory();
  const articleId = article?._id;
  const isAuthors = article !== undefined && isAuthorsEdit(article);
  // A draft that began from another version holds neither of the article's texts.
  const holdsOneText = draft.autosave.articleVersion === article?.version;
  return (
    <>
      {article && (
        <div className="mb-8 space-y-3 empty:hidden">
          {can(actor, 'articles.review') && holdsOneText && (
            <WhoseTextNotice
              article={article}
              onSwitch={() => reopen({ articleId, wantsAuthors: !isAuthors })}
            />
          )}
          {(isAuthors || !article.revisionStatus) && <VerdictNotice article={article} />}
          <OutOfDateNotice />
          <EarlierEditNotice articleId={article._id} />
          <ResumedEditNotice
            draft={draft}
            onDiscarded={() => reopen({ articleId, wantsAuthors: isAuthors })}
          />
        </div>
      )}
      <div className="sticky top-(--story-bar) z-20 mb-8 space-y-px empty:hidden">
        {article?.status === 'binned' ? (
          <BinnedNotice articleId={article._id} />
        ) : (
          failure && <Notice kind="error">{failure}</Notice>
        )}
        <DraftNotice draft={draft} onLeave={() => reopen({ articleId, draftId: draft.draftId })} />
        {draft.phase === 'unreachable' && !failure && <Notice kind="pending">{t(notAnswering)}</Notice>}
      </div>
    </>
  );
}

function BinnedNotice({ articleId }: { articleId: string }): ReactNode {
  const { draft, reopen } = useStory();
  const hasOwnWords = draft.phase !== 'untouched';

  async function leave(): Promise<void> {
    await draft.autosave.flush();
    reopen({ articleId, draftId: draft.draftId });
  }

  return (
    <Notice
      kind="error"
      title={t('This article has been moved to the bin.')}
      action={
        hasOwnWords && !draft.isAtRisk && <ActionButton action={leave}>{t('Choose what to do')}</ActionButton>
      }
    >
      {hasOwnWords ? t('Your changes are kept as a draft.') : t('It cannot be saved until it is restored.')}
    </Notice>
  );
}
