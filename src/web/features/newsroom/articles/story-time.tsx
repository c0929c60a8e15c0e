import type { ReactNode } from 'react';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { t } from '#contract/messages.ts';
import { useDates } from '#web/shared/formats/dates.ts';
import { usePageFacts } from '#web/shared/site/use-site.ts';
import { rich } from '#web/ui/rich.tsx';

const freshMs = 24 * 60 * 60_000;

/** A page may be cached or left open, so a time always stands with its date, and never as 'an hour ago'. */
function useIsFresh(): (instant: string) => boolean {
  const now = Date.parse(usePageFacts().now);
  return (instant) => now - Date.parse(instant) < freshMs;
}

/** A story's date in a list, with the time of day while it is fresh. */
export function StoryTime({ at, isDayEnough }: { at: string; isDayEnough?: boolean }): ReactNode {
  const dates = useDates();
  const isFresh = useIsFresh();
  return (
    <time dateTime={at} className="inline-block">
      {isFresh(at) && !isDayEnough ? dates.withTime(at) : dates.short(at)}
    </time>
  );
}

/** When an article was published and last updated. A change on its first day is told by the time alone. */
export function Dateline({
  postedDate,
  updatedAt,
}: Pick<ArticleDetails, 'postedDate' | 'updatedAt'>): ReactNode {
  const dates = useDates();
  const isFresh = useIsFresh();
  const isSameDay = updatedAt !== null && dates.short(updatedAt) === dates.short(postedDate);
  const date = dates.long(postedDate);
  const whenUpdated = (at: string): string => {
    if (isSameDay) return dates.time(at);
    return isFresh(at) ? dates.withTime(at) : dates.short(at);
  };
  return (
    <>
      <time dateTime={postedDate} className="block">
        {isFresh(postedDate) || isSameDay
          ? rich('{date}, {time}', {
              date,
              time: <span className="whitespace-nowrap">{dates.time(postedDate)}</span>,
            })
          : date}
      </time>
      {updatedAt && (
        <time dateTime={updatedAt} className="block font-semibold text-accent">
          {t('Updated {when}', { when: whenUpdated(updatedAt) })}
        </time>
      )}
    </>
  );
}
