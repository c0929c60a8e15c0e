import { clsx } from 'clsx';
import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import type { Answer } from '#contract/api.ts';
import type { CalendarDay } from '#contract/calls/archive.ts';
import { t } from '#contract/messages.ts';
import { datesIn, useDates } from '#web/shared/formats/dates.ts';
import { perLanguage } from '#web/shared/formats/per-language.ts';
import { writeAddress } from '#web/shared/site/write-address.ts';
import { Badge } from '#web/ui/badge.tsx';
import { tablePath } from './archive-filters.ts';

const weekdays = perLanguage((tag) => new Intl.DateTimeFormat(tag, { weekday: 'long', timeZone: 'UTC' }));
/** The first of January 2024 was a Monday. */
const week = [1, 2, 3, 4, 5, 6, 7].map((day) => Date.UTC(2024, 0, day));

/** A month in weeks from Monday. On a narrow screen it is an agenda, without the empty days. */
export function StoryCalendar({ days, today, month }: Answer<'GET /calendar'>): ReactNode {
  const before = (new Date(`${month}-01`).getUTCDay() + 6) % 7;
  return (
    <>
      <div aria-hidden className="grid grid-cols-7 pb-2 text-xs font-semibold text-muted max-md:hidden">
        {week.map((day) => (
          <span key={day} className="truncate px-2">
            {weekdays().format(day)}
          </span>
        ))}
      </div>
      <ol className="border-t border-ink md:grid md:grid-cols-7">
        {week.slice(0, before).map((day) => (
          <li key={day} aria-hidden className="border-e border-b max-md:hidden" />
        ))}
        {days.map((day) => (
          <Day key={day.date} {...day} isToday={day.date === today} />
        ))}
      </ol>
    </>
  );
}

function Day({ date, ran, scheduled, stories, isToday }: CalendarDay & { isToday: boolean }): ReactNode {
  const dates = useDates();
  const total = ran + scheduled;
  return (
    <li
      id={isToday ? 'today' : undefined}
      aria-current={isToday ? 'date' : undefined}
      className={clsx(
        'min-w-0 border-b py-3 md:min-h-28 md:border-e md:p-2 md:nth-[7n]:border-e-0',
        isToday ? 'bg-wash max-md:-mx-2 max-md:px-2' : total === 0 && 'max-md:hidden',
      )}
    >
      <h2 className="mb-1 flex flex-wrap items-center gap-2 text-sm font-semibold tabular-nums">
        <time dateTime={date} className="md:sr-only">
          {datesIn('UTC').full(date)}
        </time>
        <span aria-hidden className={clsx('max-md:hidden', total === 0 && 'font-normal text-muted')}>
          {Number(date.slice(8))}
        </span>
        {isToday && <Badge tone="accent">{t('Today')}</Badge>}
      </h2>
      {stories.map(({ _id, articleTitle, at, isScheduled }) => (
        <Link
          key={_id}
          to={writeAddress({ articleId: _id })}
          title={articleTitle}
          className="quiet-link flex min-h-11 items-center py-1 md:min-h-6"
        >
          <span className="line-clamp-2 font-serif text-lg leading-tight md:text-sm md:leading-tight">
            <time
              dateTime={at}
              className={clsx(
                'me-1 font-sans text-xs tabular-nums',
                isScheduled ? 'font-semibold text-success' : 'text-muted',
              )}
            >
              {isScheduled && (
                <Clock
                  size={12}
                  role="img"
                  aria-label={t('Scheduled')}
                  className="me-1 inline align-[-1px]"
                />
              )}
              {dates.timeOfDay(at)}
            </time>{' '}
            <bdi>{articleTitle}</bdi>
          </span>
        </Link>
      ))}
      {total > stories.length && (
        <>
          <Link
            to={`${tablePath}&status=cleared&from=${date}&to=${date}`}
            className="flex min-h-11 items-center text-xs font-semibold underline underline-offset-2 md:min-h-6"
          >
            {t('All {count, plural, one {# story} other {# stories}}', { count: total })}
          </Link>
          {scheduled > 0 && (
            <p className="text-xs text-muted">{t('{count, number} scheduled', { count: scheduled })}</p>
          )}
        </>
      )}
    </li>
  );
}
