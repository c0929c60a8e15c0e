import type { ReactNode } from 'react';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { viewsInWords } from '#contract/views.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Link } from '#web/ui/link.tsx';
import { rich } from '#web/ui/rich.tsx';
import { CorrectionPointer } from './correction-notes.tsx';
import { Dateline } from './story-time.tsx';

export function ArticleByline({ article, gift }: { article: ArticleDetails; gift?: string }): ReactNode {
  const { authorPath, authorName, authorPhoto, postedDate, readingMinutes } = article;
  // A preview is no view.
  const counted = article.status === 'approved' ? article._id : undefined;
  const name = <bdi>{authorName}</bdi>;
  return (
    <div className="flex min-w-0 gap-3 max-lg:items-center lg:flex-col">
      <Avatar name={authorName} src={authorPhoto} className="print:hidden" />
      <div className="min-w-0">
        <p className="font-serif text-lg leading-tight font-semibold lg:mb-1.5 lg:text-xl">
          {rich('<by>By </by>{name}', {
            by: (words) => <span className="font-normal text-soft">{words}</span>,
            name: authorPath ? (
              <Link to={authorPath} rel="author" className="quiet-link">
                {name}
              </Link>
            ) : (
              name
            ),
          })}
        </p>
        <p className="small-print">
          <Dateline postedDate={postedDate} updatedAt={article.updatedAt} />
          {t('{minutes} min read', { minutes: readingMinutes })}
          <span className="print:hidden">
            {' · '}
            <span data-views-of={counted} data-gift={gift} className="whitespace-nowrap tabular-nums">
              {viewsInWords(article.views)}
            </span>
          </span>
        </p>
        <CorrectionPointer corrections={article.corrections} />
      </div>
    </div>
  );
}
