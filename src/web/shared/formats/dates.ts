import { t } from '#contract/messages.ts';
import { useSite } from '#web/shared/site/use-site.ts';
import { perLanguage } from './per-language.ts';
import { wallClockAt } from './wall-clock.ts';

export interface Dates {
  /** Dec 25, 2026 */
  short: (instant: string) => string;
  /** December 25, 2026 */
  long: (instant: string) => string;
  /** Friday, December 25, 2026 */
  full: (instant: string) => string;
  /** Dec 25, 2026, 08:30 GMT */
  withTime: (instant: string) => string;
  /** 08:30 GMT */
  time: (instant: string) => string;
  /** Dec 25 */
  withoutYear: (instant: string) => string;
  /** 08:30 */
  timeOfDay: (instant: string) => string;
  /** Dec 25th */
  dayOfYear: (instant: string) => string;
}

type PartName = 'weekday' | 'month' | 'shortMonth' | 'day' | 'year' | 'hour' | 'minute' | 'timeZoneName';
type Parts = Record<PartName, string>;

const byTimeZone = new Map<string, Dates>();
/** Formatting is slow, and the same recent articles stand on many pages. */
const mostKnown = 500;

/** Date formats in the site's time zone. */
export function useDates(): Dates {
  return datesIn(useSite().timeZone);
}

export function datesIn(timeZone: string): Dates {
  const dates = byTimeZone.get(timeZone) ?? createDates(timeZone);
  byTimeZone.set(timeZone, dates);
  return dates;
}

/** Joined by the catalogue, because engines differ in their punctuation and hydration needs them to agree. */
function createDates(timeZone: string): Dates {
  const splitter = perLanguage((tag) => createSplitter(tag, timeZone));
  const from =
    (join: (parts: Parts, instant: string) => string) =>
    (instant: string): string =>
      join(splitter()(instant), instant);
  return {
    short: from(({ shortMonth, day, year }) => t('{shortMonth} {day}, {year}', { shortMonth, day, year })),
    long: from(({ month, day, year }) => t('{month} {day}, {year}', { month, day, year })),
    full: from(({ weekday, month, day, year }) =>
      t('{weekday}, {month} {day}, {year}', { weekday, month, day, year }),
    ),
    withTime: from((parts) => t('{shortMonth} {day}, {year}, {hour}:{minute} {timeZoneName}', parts)),
    time: from((parts) => t('{hour}:{minute} {timeZoneName}', parts)),
    withoutYear: from(({ shortMonth, day }) => t('{shortMonth} {day}', { shortMonth, day })),
    timeOfDay: from(({ hour, minute }) => t('{hour}:{minute}', { hour, minute })),
    dayOfYear: from(({ shortMonth }, instant) =>
      t('{shortMonth} {day, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', {
        shortMonth,
        day: Number(wallClockAt(Date.parse(instant), timeZone).slice(8, 10)),
      }),
    ),
  };
}

function createSplitter(tag: string, timeZone: string): (instant: string) => Parts {
  const date = { timeZone, calendar: 'gregory', day: 'numeric', year: 'numeric' } as const;
  const short = new Intl.DateTimeFormat(tag, { ...date, month: 'short' });
  const long = new Intl.DateTimeFormat(tag, {
    ...date,
    weekday: 'long',
    month: 'long',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
  const known = new Map<number, Parts>();
  return (instant) => {
    if (known.size > mostKnown) known.clear();
    const minute = Math.floor(Date.parse(instant) / 60_000);
    const parts = known.get(minute) ?? {
      ...partsOf(long, instant),
      shortMonth: partsOf(short, instant).month,
    };
    known.set(minute, parts);
    return parts;
  };
}

function partsOf(format: Intl.DateTimeFormat, instant: string): Parts {
  const parts = format.formatToParts(new Date(instant));
  return Object.fromEntries(parts.map(({ type, value }) => [type, value])) as Parts;
}
