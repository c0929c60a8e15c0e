import type { ReactNode } from 'react';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { viewsInWords } from '#contract/views.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { Avatar } from '#web/ui/avatar.tsx';
import { Link } from '#web/ui/link.tsx';
import { rich } from '#web/ui/rich.tsx';
import { BylineNames } from './byline-names.tsx';
import { CorrectionPointer } from './correction-notes.tsx';
import { Dateline } from './story-time.tsx';

export function ArticleByline({ article, gift }: { article: ArticleDetails; gift?: string }): ReactNode {
  const { postedDate, readingMinutes } = article;
  const { showsViews } = useSite();
  // A preview is no view.
  const counted = article.status === 'approved' ? article._id : undefined;
  return (
    <div className="flex min-w-0 gap-3 max-lg:items-center lg:flex-col">
      <Faces article={article} />
      <div className="min-w-0">
        <p className="font-serif text-lg leading-tight font-semibold lg:mb-1.5 lg:text-xl">
          {rich('<by>By </by>{name}', {
            by: (words) => <span className="font-normal text-soft">{words}</span>,
            name: <Names article={article} />,
          })}
        </p>
        <p className="small-print">
          <Dateline postedDate={postedDate} updatedAt={article.updatedAt} />
          {t('{minutes} min read', { minutes: readingMinutes })}
          {/* The script counts a view by this element, hidden or not. */}
          <span hidden={!counted || !showsViews} className="print:hidden">
            {' · '}
            <span data-views-of={counted} data-gift={gift} className="whitespace-nowrap tabular-nums">
              {showsViews && viewsInWords(article.views)}
            </span>
          </span>
        </p>
        <CorrectionPointer corrections={article.corrections} />
      </div>
    </div>
  );
}

function Names({ article: { bylines, authorName } }: { article: ArticleDetails }): ReactNode {
  if (bylines.length === 0) return <bdi>{authorName}</bdi>;
  return (
    <BylineNames>
      {bylines.map(({ name, path }, place) =>
        path ? (
          <Link key={place} to={path} rel="author" className="quiet-link">
            <bdi>{name}</bdi>
          </Link>
        ) : (
          <bdi key={place}>{name}</bdi>
        ),
      )}
    </BylineNames>
  );
}

/** A phone has room for two. */
function Faces({ article: { bylines, authorName } }: { article: ArticleDetails }): ReactNode {
  const faces = bylines.length > 0 ? bylines.slice(0, 4) : [{ name: authorName, photo: null }];
  return (
    <div className="flex flex-none max-sm:*:nth-[n+3]:hidden print:hidden">
      {faces.map(({ name, photo }, place) => (
        <Avatar
          key={place}
          name={name}
          src={photo}
          className="ring-paper not-first:-ms-0.5 not-first:ring-2"
        />
      ))}
    </div>
  );
}
