import { type ComponentType, lazy, type ReactNode, Suspense } from 'react';
import { Link, useLocation } from 'react-router';
import type { Rating } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { useSession } from '#web/shared/session/session.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SectionHeading } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { Paragraphs } from '#web/ui/prose.tsx';
import { DatedStars } from './dated-stars.tsx';
import type { ArticleRatings } from './load-ratings.server.ts';
import { RatingSummary } from './rating-summary.tsx';
import { ReviewPrompt } from './review-prompt.tsx';

const OwnReview = lazy<ComponentType<Omit<ReviewsProps, 'ratings'>>>(() =>
  import('./own-review.tsx').then(
    (loaded) => ({ default: loaded.OwnReview }),
    () => ({
      default: () => (
        <Notice kind="error">{t('Your review could not be loaded. Please reload the page.')}</Notice>
      ),
    }),
  ),
);

interface ReviewsProps {
  articleId: string;
  isLocked: boolean;
  ratings: ArticleRatings;
}

export function Reviews({ articleId, isLocked, ratings }: ReviewsProps): ReactNode {
  const { reviews, page, totalPages } = ratings;
  const { me } = useSession();
  const invitation = <Invitation isLocked={isLocked} />;
  return (
    <section
      aria-labelledby="reviews"
      className="with-margin items-start gap-y-5 border-t-2 border-ink pt-3 print:hidden"
    >
      <div>
        <SectionHeading id="reviews" title={t('Reviews')} className="mb-3 border-t-0 pt-0" />
        <RatingSummary {...ratings} />
      </div>
      <div>
        {me ? (
          <Suspense fallback={invitation}>
            <OwnReview articleId={articleId} isLocked={isLocked} />
          </Suspense>
        ) : (
          invitation
        )}
        {reviews.length > 0 && (
          <ul className="mt-4 space-y-5">
            {reviews.map((review) => (
              <Review key={review._id} review={review} />
            ))}
          </ul>
        )}
        <Pager
          page={page}
          totalPages={totalPages}
          parameter="reviews"
          anchor="reviews"
          label={t('Review pages')}
        />
      </div>
    </section>
  );
}

function Invitation({ isLocked }: { isLocked: boolean }): ReactNode {
  const { pathname } = useLocation();
  const { audience } = useSession();
  return (
    <ReviewPrompt isLocked={isLocked}>
      {audience === 'visitor' && (
        <ButtonLink to={signInPath(`${pathname}#reviews`)} variant="secondary">
          {t('Sign in to review')}
        </ButtonLink>
      )}
    </ReviewPrompt>
  );
}

function Review({ review }: { review: Rating }): ReactNode {
  const { readerId, readerName, readerPhoto, text } = review;
  return (
    <li className="flex gap-3 border-t pt-5 sm:gap-4">
      <Avatar name={readerName} src={readerPhoto} />
      <div className="min-w-0 grow">
        <Link to={`/readers/${readerId}`} className="quiet-link inline-block text-sm leading-6 font-semibold">
          <bdi>{readerName}</bdi>
        </Link>
        <DatedStars opinion={review} />
        <div className="teaser mt-2 space-y-2 text-lg text-ink empty:hidden">
          <Paragraphs text={text} />
        </div>
      </div>
    </li>
  );
}
