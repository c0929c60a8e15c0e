import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Manuscript } from '#contract/calls/articles.ts';
import { ArticleBody, ArticleFigure } from '#web/features/articles/article-text.tsx';
import { articlePath, useTagLabel } from '#web/features/articles/story-parts.tsx';
import { ActionButton } from '#web/features/dashboard/action-button.tsx';
import { useDates } from '#web/features/site/dates.ts';
import { Button } from '#web/ui/button.tsx';
import { Notice } from '#web/ui/notice.tsx';
import type { Select } from './selection.ts';
import { StatusBadges } from './status-badges.tsx';
import { awaitsDecision, useDecisions } from './use-decisions.ts';

interface ManuscriptReaderProps {
  article: Manuscript;
  onChange: Select;
}

/** All that an approval would publish, with the decision kept in view. */
export function ManuscriptReader({ article, onChange }: ManuscriptReaderProps): ReactNode {
  const { approve } = useDecisions();
  return (
    <>
      <Particulars article={article} />
      <div className="my-5">
        <ArticleFigure article={article} className="[&_img]:max-h-64" />
        {article.imageAlt && (
          <p className="small-print mt-1">
            Picture description: <bdi>{article.imageAlt}</bdi>
          </p>
        )}
      </div>
      <ArticleBody article={article} />
      <div className="sticky -bottom-3 mt-6 -mb-5 flex flex-wrap gap-2 border-t border-ink bg-paper py-3 sm:-bottom-8 sm:-mb-8 sm:py-4">
        {awaitsDecision(article) && (
          <>
            <ActionButton size="regular" variant="primary" action={() => approve(article, onChange)}>
              Approve
            </ActionButton>
            <Button variant="danger" onClick={() => onChange({ task: 'decline', article })}>
              Decline
            </Button>
          </>
        )}
        <Button
          variant="secondary"
          className="ml-auto max-sm:px-3"
          onClick={() => onChange({ task: 'edit', article })}
        >
          Edit
        </Button>
      </div>
    </>
  );
}

function Particulars({ article }: { article: Manuscript }): ReactNode {
  const labelOf = useTagLabel();
  const facts = [
    useDates().short(article.postedDate),
    `${article.readingMinutes} min read`,
    ...article.articleTags.map(labelOf),
  ];
  return (
    // The dialog's first stop, so that the arrow keys scroll the text and Enter decides nothing by accident.
    <div tabIndex={0} className="-mt-3 flex flex-col gap-3 outline-offset-4">
      {article.standfirst && (
        <p dir="auto" className="standfirst">
          {article.standfirst}
        </p>
      )}
      <div className="flex flex-wrap items-center gap-x-3 gap-y-2">
        <StatusBadges article={article} />
        <p className="small-print">
          <bdi className="font-semibold text-soft">{article.authorName}</bdi> for{' '}
          <bdi>{article.publisherName}</bdi> · {facts.join(' · ')}
        </p>
      </div>
      {article.status === 'approved' && (
        <p className="small-print">
          {article.revisionStatus && 'This is the author’s edit. Readers still see the approved version. '}
          <Link to={articlePath(article)} target="_blank" className="link">
            Open the live article
          </Link>
        </p>
      )}
      {article.declineReason && !awaitsDecision(article) && (
        <Notice title="Decline Reason" className="whitespace-pre-line">
          {article.declineReason}
        </Notice>
      )}
    </div>
  );
}
