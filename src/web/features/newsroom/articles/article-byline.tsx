import type { ReactNode } from 'react';
import { Link } from '#web/ui/link.tsx';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { countOf } from '#web/shared/formats/counts.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { CorrectionPointer } from './correction-notes.tsx';
import { useCountedView } from './use-counted-view.ts';

export function ArticleByline({ article }: { article: ArticleDetails }): ReactNode {
  const { authorPath, authorName, authorPhoto, postedDate, readingMinutes } = article;
  const dates = useDates();
  const views = useCountedView(article);
  const name = <bdi>{authorName}</bdi>;
  return (
    <div className="flex min-w-0 gap-3 max-lg:items-center lg:flex-col">
      <Avatar name={authorName} src={authorPhoto} className="print:hidden" />
      <div className="min-w-0">
        <p className="font-serif text-lg leading-tight font-semibold lg:mb-1.5 lg:text-xl">
          <span className="font-normal text-soft">{t('By')} </span>
          {authorPath ? (
            <Link to={authorPath} rel="author" className="quiet-link">
              {name}
            </Link>
          ) : (
            name
          )}
        </p>
        <p className="small-print">
          <time dateTime={postedDate} className="lg:block">
            {dates.long(postedDate)}
          </time>
          <span className="lg:hidden"> · </span>
          {readingMinutes} min read
          <span className="print:hidden">
            {' · '}
            <span className="whitespace-nowrap tabular-nums">{countOf(views, 'view')}</span>
          </span>
        </p>
        <CorrectionPointer corrections={article.corrections} />
      </div>
    </div>
  );
}
