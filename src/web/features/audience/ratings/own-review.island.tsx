import { type ReactNode, useRef } from 'react';
import type { Rating } from '#contract/calls/ratings.ts';
import type { AccessLevel } from '#contract/choices.ts';
import { type Message, msg, t } from '#contract/messages.ts';
import { useFreeRead } from '#web/features/billing/free-reads/use-free-read.ts';
import { personalIsland } from '#web/shared/session/personal-island.tsx';
import { useSession } from '#web/shared/session/session.tsx';
import { Badge, type BadgeTone } from '#web/ui/badge.tsx';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Paragraphs } from '#web/ui/prose.tsx';
import { RetryNotice } from '#web/ui/retry-notice.tsx';
import { DatedStars } from './dated-stars.tsx';
import { ReviewPrompt } from './review-prompt.tsx';
import { useOwnReview } from './use-own-review.tsx';

const states: Record<Rating['status'], { tone: BadgeTone; label: Message }> = {
  pending: { tone: 'pending', label: msg('Waiting for an editor') },
  approved: { tone: 'success', label: msg('Published') },
  hidden: { tone: 'neutral', label: msg('Not published') },
};

export interface OwnReviewProps {
  articleId: string;
  writerIds: string[];
  /** Its access, if that keeps the page's audience out. Its author and a free read get in all the same. */
  lockedTo: AccessLevel | undefined;
}

function OwnReview({ articleId, writerIds, lockedTo }: OwnReviewProps): ReactNode {
  const { me } = useSession();
  const isKeptOut = lockedTo !== undefined && !writerIds.includes(me?._id ?? '');
  const freeRead = useFreeRead(articleId, isKeptOut && Boolean(me));
  const { review, hasUnsent, query, dialog, edit, remove } = useOwnReview(articleId);
  const label = review ? t('Change your review') : t('Write a review');
  const writeButton = useRef<HTMLButtonElement>(null);
  const failure = edit.failure ?? remove.failure;

  if (review === undefined && query.error) {
    return <RetryNotice title={t('Your review could not be loaded')} query={query} />;
  }
  // One button both writes and changes, so that the focus has somewhere to return to.
  return (
    <>
      <ReviewPrompt lockedTo={isKeptOut && !freeRead.data?.isSpent ? lockedTo : undefined}>
        <Button
          ref={writeButton}
          variant="secondary"
          className="needs-script"
          busy={edit.isBusy}
          onClick={() => void edit.submit()}
        >
          {hasUnsent ? t('Finish your review') : label}
        </Button>
      </ReviewPrompt>
      {review && (
        <div className="mt-4 bg-wash px-5 pt-2 pb-4">
          <div className="flex flex-wrap items-center gap-x-3">
            <h3 className="text-sm font-semibold">{t('Your review')}</h3>
            <Badge tone={states[review.status].tone}>{t(states[review.status].label)}</Badge>
            <Button
              variant="text"
              size="small"
              className="ms-auto"
              aria-label={t('Delete your review')}
              busy={remove.isBusy}
              onClick={() => void remove.submit(review, () => writeButton.current?.focus())}
            >
              {t('Delete')}
            </Button>
          </div>
          <DatedStars opinion={review} />
          <div className="teaser mt-2 space-y-2 empty:hidden">
            <Paragraphs text={review.text} />
          </div>
        </div>
      )}
      {failure && (
        <Notice kind="error" className="mt-4">
          {failure}
        </Notice>
      )}
      {dialog}
    </>
  );
}

export default personalIsland('own-review', OwnReview, { wakes: 'load', className: '' });
