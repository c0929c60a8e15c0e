import { clsx } from 'clsx';
import type { ReactNode } from 'react';
import { isByOwnerAlone } from '#contract/bylines.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { SentInBy } from '#web/features/newsroom/bylines/who-is-named.tsx';
import { useDates } from '#web/shared/formats/dates.ts';
import { useNow } from '#web/shared/formats/use-now.ts';
import { Badge } from '#web/ui/badge.tsx';
import { rich } from '#web/ui/rich.tsx';
import type { CardProps } from '../card-actions.tsx';
import { EditLink } from '../edit-link.tsx';
import { StateActions } from '../state-actions.tsx';
import { TickBox } from './tick-box.tsx';

interface QueueRowProps extends CardProps {
  isTicked: boolean;
  onTick: () => void;
}

export function QueueRow({ article, isTicked, onTick, onOpen }: QueueRowProps): ReactNode {
  const { _id, articleTitle, authorName, publisherName, revisionStatus, noteCount } = article;
  return (
    <article
      data-row
      tabIndex={-1}
      aria-labelledby={`title-${_id}`}
      className="group flex scroll-mt-16 scroll-mb-4 items-center gap-x-2 border-b pe-3 -outline-offset-2 focus-within:bg-wash hover:bg-wash"
    >
      <TickBox
        label={t('Select {title}', { title: articleTitle })}
        aria-keyshortcuts="X"
        checked={isTicked}
        onChange={onTick}
      />
      <div className="relative min-w-0 grow py-2">
        <h2 id={`title-${_id}`} className="font-serif text-lg leading-tight font-semibold">
          <button
            type="button"
            aria-haspopup="dialog"
            aria-keyshortcuts="R"
            className="quiet-link block text-start after:absolute after:inset-0"
            onClick={() => onOpen({ task: 'read', article })}
          >
            <span dir="auto" className="line-clamp-2 md:line-clamp-1">
              {articleTitle}
            </span>
          </button>
        </h2>
        <p className={clsx('small-print', isByOwnerAlone(article) && 'line-clamp-2 md:line-clamp-1')}>
          {rich('{author} for {publisher}', {
            author: <bdi>{authorName}</bdi>,
            publisher: <bdi>{publisherName}</bdi>,
          })}
          <SentInBy article={article} />
          {noteCount > 0 && (
            <span className="font-semibold text-ink">
              {' '}
              · {t('{count, plural, one {# note} other {# notes}}', { count: noteCount })}
            </span>
          )}
        </p>
      </div>
      <div className="hidden flex-none lg:group-focus-within:flex lg:group-hover:flex">
        <EditLink article={article} variant="quiet" className="px-2!" />
        <StateActions article={article} onOpen={onOpen} place="row" />
      </div>
      <div className="flex flex-none items-center gap-x-2 gap-y-1 max-sm:flex-col max-sm:items-end">
        {(revisionStatus || article.status !== 'scheduled') && (
          <Badge tone={revisionStatus ? 'accent' : 'neutral'}>
            {revisionStatus ? t('Edit|a change that awaits review') : t('New')}
          </Badge>
        )}
        <When article={article} />
      </div>
    </article>
  );
}

/** When it goes live, or else how long ago it was sent in. */
function When({ article: { publishAt, submittedAt, revisionStatus } }: { article: DeskCard }): ReactNode {
  const dates = useDates();
  const now = useNow();
  const className = 'text-end text-[0.8125rem] text-soft tabular-nums max-sm:max-w-24 sm:min-w-22';
  if (publishAt && !revisionStatus) {
    return (
      <time dateTime={publishAt} className={className}>
        {dates.withTime(publishAt)}
      </time>
    );
  }
  return (
    <time
      dateTime={submittedAt}
      title={t('Submitted {time}', { time: dates.withTime(submittedAt) })}
      className={className}
    >
      {rich('<unseen>Submitted </unseen>{timeAgo}', {
        timeAgo: timeAgo(now - Date.parse(submittedAt)),
        unseen: (words) => <span className="sr-only">{words}</span>,
      })}
    </time>
  );
}

function timeAgo(ms: number): string {
  const minutes = Math.max(0, Math.floor(ms / 60_000));
  const hours = Math.floor(minutes / 60);
  if (hours === 0) return minutes === 0 ? t('just now') : t('{minutes} min ago', { minutes });
  return hours < 48
    ? t('{hours, plural, one {# hour} other {# hours}} ago', { hours })
    : t('{days, plural, one {# day} other {# days}} ago', { days: Math.floor(hours / 24) });
}
