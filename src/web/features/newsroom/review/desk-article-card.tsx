import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isByOwnerAlone } from '#contract/bylines.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { isSetLarge } from '#contract/story-in-type.ts';
import { Cover, ruleAlone, Teaser } from '#web/features/newsroom/articles/story-parts.tsx';
import { StoryTime } from '#web/features/newsroom/articles/story-time.tsx';
import { SentInBy } from '#web/features/newsroom/bylines/who-is-named.tsx';
import { Avatar } from '#web/ui/avatar.tsx';
import { rich } from '#web/ui/rich.tsx';
import { CardActions, type CardProps } from './card-actions.tsx';
import { StatusBadges } from './status-badges.tsx';

export function DeskArticleCard({ article, onOpen }: CardProps): ReactNode {
  const titleId = `title-${article._id}`;
  const isDeclined = article.status === 'decline' || article.revisionStatus === 'decline';
  return (
    <article
      data-row
      tabIndex={-1}
      aria-labelledby={titleId}
      className="row-span-3 mb-8 grid scroll-my-4 grid-cols-1 grid-rows-subgrid gap-y-3 outline-offset-8"
    >
      <div>
        <div className={clsx('relative', ruleAlone(article))}>
          <Cover article={article} alt="" ratio="16/9" sizes="(min-width: 640px) 400px, 100vw" />
          <div className="mt-3 flex flex-wrap items-center justify-between gap-x-3 gap-y-1">
            <StatusBadges article={article} />
            <p className="small-print">
              <StoryTime at={article.postedDate} />
              {article.status === 'approved' &&
                ` · ${t('{count, plural, one {# view} other {# views}}', { count: article.views })}`}
            </p>
          </div>
          <h2
            id={titleId}
            dir="auto"
            className={clsx(
              'headline mt-2.5',
              isSetLarge(article) ? 'text-[2rem] leading-[1.08]' : 'text-xl leading-[1.15]',
            )}
          >
            <button
              type="button"
              aria-haspopup="dialog"
              className="quiet-link block text-start after:absolute after:inset-0"
              onClick={() => onOpen({ task: 'read', article })}
            >
              <span className="line-clamp-4 py-0.5">{article.articleTitle}</span>
            </button>
          </h2>
        </div>
        <Teaser
          article={article}
          size="line-clamp-2 text-base"
          sizeAlone="line-clamp-6 text-lg leading-snug"
          className="mt-1"
        />
        {isDeclined && (
          <p dir="auto" className="mt-2 line-clamp-3 text-[0.8125rem] text-danger">
            <span className="font-semibold">{t('Reason:')}</span>{' '}
            {article.declineReason ?? t('No reason provided.')}
          </p>
        )}
      </div>
      <Author article={article} />
      <CardActions article={article} onOpen={onOpen} />
    </article>
  );
}

function Author({ article }: { article: DeskCard }): ReactNode {
  return (
    <div className="flex items-center gap-2.5 text-[0.8125rem] leading-snug">
      <Avatar name={article.authorName} src={article.authorPhoto} size="small" />
      <div className="min-w-0">
        <p className={clsx(isByOwnerAlone(article) && 'line-clamp-2')}>
          {rich('{author} for {publisher}', {
            author: <bdi className="font-semibold">{article.authorName}</bdi>,
            publisher: <bdi>{article.publisherName}</bdi>,
          })}
          <SentInBy article={article} />
        </p>
        <p className="truncate text-muted">{article.authorEmail}</p>
      </div>
    </div>
  );
}
