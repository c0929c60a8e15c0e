import type { ReactNode } from 'react';
import type { Rating } from '#contract/calls/ratings.ts';
import { t } from '#contract/messages.ts';
import { signInPath } from '#web/shared/session/remembered-path.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { useAddress } from '#web/ui/address.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { ButtonLink } from '#web/ui/button.tsx';
import { Link } from '#web/ui/link.tsx';
import { SectionHeading } from '#web/ui/page.tsx';
import { Pager } from '#web/ui/pager.tsx';
import { Paragraphs } from '#web/ui/prose.tsx';
import { DatedStars } from './dated-stars.tsx';
import type { ArticleRatings } from './load-ratings.server.ts';
import OwnReview, { type OwnReviewProps } from './own-review.island.tsx';
import { RatingSummary } from './rating-summary.tsx';
import { ReviewPrompt } from './review-prompt.tsx';

interface ReviewsProps extends OwnReviewProps {
  ratings: ArticleRatings;
}

export function Reviews({ ratings, ...article }: ReviewsProps): ReactNode {
  const { reviews, page, totalPages } = ratings;
  const { audience } = usePageFacts();
  return (
    <section
      aria-labelledby="reviews"
      className="with-margin items-start gap-y-5 border-t-2 border-ink pt-3 print:hidden"
    >
      <div>
        <SectionHeading id="reviews" title={t('Reviews')} className="mb-3 border-t-0 pt-0" />
        <div data-part="">
          <RatingSummary {...ratings} />
        </div>
      </div>
      <div>
        {audience === 'visitor' ? <Invitation lockedTo={article.lockedTo} /> : <OwnReview {...article} />}
        <div data-part="">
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
        </div>{' '}
      </div>
    </section>
  );
}

function Invitation({ lockedTo }: Pick<OwnReviewProps, 'lockedTo'>): ReactNode {
  const { pathname } = useAddress();
  return (
    <ReviewPrompt lockedTo={lockedTo}>
      <ButtonLink to={signInPath(`${pathname}#reviews`)} variant="secondary">
        {t('Sign in to review')}
      </ButtonLink>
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
