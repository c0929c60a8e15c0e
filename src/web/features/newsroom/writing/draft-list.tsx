import { type ReactNode, useState } from 'react';
import { useSearchParams } from 'react-router';
import type { DraftCard } from '#contract/calls/drafts.ts';
import { t } from '#contract/messages.ts';
import { DiscardDraftButton } from '#web/features/newsroom/drafts/discard-draft-button.tsx';
import { type UnsentDraft, useUnsentDrafts } from '#web/features/newsroom/drafts/use-unsent-drafts.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Button, ButtonLink } from '#web/ui/button.tsx';
import { useHydrated } from '#web/ui/use-hydrated.ts';
import { ResumedEditDialog } from './update-article-dialog.tsx';

interface DraftListProps {
  authorId: string;
  loaded: DraftCard[];
  /** Staff go on in the story editor. */
  isStaff: boolean;
}

/** A writer's unsent drafts. An edit that the address names opens at once. */
export function DraftList({ authorId, loaded, isStaff }: DraftListProps): ReactNode {
  const drafts = useUnsentDrafts(authorId, loaded);
  const [search] = useSearchParams();
  const [resumedId, resume] = useState(search.get('draft'));
  const isHydrated = useHydrated();
  return (
    <>
      {drafts.length > 0 && (
        <section aria-label={t('Drafts')} className="mb-10">
          <h2 className="headline mb-2 text-xl">{t('Drafts')}</h2>
          <ul className="border-t">
            {drafts.map((draft) => (
              <li key={draft._id} className="flex flex-wrap items-center gap-x-3 gap-y-2 border-b py-3">
                <Summary draft={draft} />
                {draft.articleId && !isStaff ? (
                  <Button variant="secondary" size="small" onClick={() => resume(draft._id)}>
                    {t('Continue')}
                  </Button>
                ) : (
                  <ButtonLink
                    to={isStaff ? writeAddress({ draftId: draft._id }) : `/addArticles?draft=${draft._id}`}
                    variant="secondary"
                    size="small"
                  >
                    {t('Continue')}
                  </ButtonLink>
                )}
                <DiscardDraftButton authorId={authorId} draftId={draft._id} />
              </li>
            ))}
          </ul>
        </section>
      )}
      {isHydrated && resumedId && <ResumedEditDialog draftId={resumedId} onClose={() => resume(null)} />}
    </>
  );
}

function Summary({ draft }: { draft: UnsentDraft }): ReactNode {
  const { articleId, articleTitle, isArticleBinned, words, savedAt } = draft;
  const edit = isArticleBinned ? t('Unsent edit of an article in the bin') : t('Unsent edit');
  const fresh = draft.isShared ? t('Shared with the desk') : t('New article');
  const dates = useDates();
  return (
    <div className="min-w-0 grow basis-full sm:basis-64">
      <p dir="auto" className="line-clamp-2 font-serif text-lg leading-tight font-semibold">
        {articleTitle || t('Untitled')}
      </p>
      <p className="small-print mt-0.5">
        {articleId ? edit : fresh} ·{' '}
        {words === undefined
          ? t('Kept in this browser')
          : t('{count, plural, one {# word} other {# words}}', { count: words })}{' '}
        · {dates.withTime(savedAt)}
      </p>
    </div>
  );
}
