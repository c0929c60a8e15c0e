import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { detailsPath } from '#contract/addresses.ts';
import type { Answer } from '#contract/api.ts';
import type { Rating } from '#contract/calls/ratings.ts';
import { msg, t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { EmptyState } from '#web/ui/empty-state.tsx';
import { rich } from '#web/ui/rich.tsx';
import { Stars } from '#web/ui/stars.tsx';
import { RatingActions } from './rating-actions.tsx';

export type QueuedRating = Answer<'GET /opinions'>['items'][number];

const whenEmpty = {
  pending: {
    title: msg('Nothing is waiting.'),
    text: msg('New feedback and reviews appear here for you to approve.'),
  },
  approved: {
    title: msg('Nothing is approved yet.'),
    text: msg('What you approve is listed here, and can be hidden again.'),
  },
  hidden: { title: msg('Nothing is hidden.'), text: msg('What you hide is kept here, out of public view.') },
};

export function RatingQueue({
  opinions,
  status,
}: {
  opinions: QueuedRating[];
  status: Rating['status'];
}): ReactNode {
  if (opinions.length === 0) {
    return (
      <EmptyState title={t(whenEmpty[status].title)} className="border-t-0">
        {t(whenEmpty[status].text)}
      </EmptyState>
    );
  }
  return (
    <ul>
      {opinions.map((opinion) => (
        <li
          key={opinion._id}
          data-row
          className="grid grid-cols-1 items-start gap-x-8 gap-y-3 border-b py-5 xl:grid-cols-[13rem_minmax(0,1fr)_auto]"
        >
          <Writer opinion={opinion} />
          <Words opinion={opinion} />
          <RatingActions opinion={opinion} />
        </li>
      ))}
    </ul>
  );
}

function Writer({ opinion }: { opinion: Rating }): ReactNode {
  return (
    <div className="flex items-center gap-3">
      <Avatar name={opinion.readerName} src={opinion.readerPhoto} size="small" />
      <div className="min-w-0">
        <bdi className="text-sm font-semibold">{opinion.readerName}</bdi>
        <p className="small-print">{useDates().short(opinion.updatedAt)}</p>
      </div>
    </div>
  );
}

function Words({
  opinion: { rating, title, text, articleId, articleTitle },
}: {
  opinion: QueuedRating;
}): ReactNode {
  return (
    <div className="max-w-2xl">
      <p className="small-print mb-1.5">
        {articleId
          ? rich('Review of {article}', {
              article: (
                <Link to={detailsPath(articleId)} className="link">
                  <bdi>{articleTitle}</bdi>
                </Link>
              ),
            })
          : t('Feedback about the paper')}
      </p>
      <Stars value={rating} />
      {title && (
        <p dir="auto" className="headline my-1 text-lg">
          {title}
        </p>
      )}
      <p dir="auto" className={text ? 'teaser whitespace-pre-line' : 'small-print'}>
        {text || t('A rating without words.')}
      </p>
    </div>
  );
}
