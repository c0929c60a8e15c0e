import { currentLanguage, english } from '#contract/language.ts';
import { msg, t } from '#contract/messages.ts';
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

const longDate = msg('{month} {day}, {year}');
const shortDay = { month: 'short', day: 'numeric' } as const;
const clock = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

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
  const from = (
    style: Intl.DateTimeFormatOptions,
    join: (parts: Parts, instant: string) => string,
  ): Dates['long'] => {
    const plain = perLanguage(
      (tag) => new Intl.DateTimeFormat(tag, { ...style, timeZone, calendar: 'gregory' }),
    );
    return (instant) =>
      hasPatterns() ? join(splitter()(instant), instant) : plain().format(new Date(instant));
  };
  return {
    short: from({ dateStyle: 'medium' }, ({ shortMonth, day, year }) =>
      t('{shortMonth} {day}, {year}', { shortMonth, day, year }),
    ),
    long: from({ dateStyle: 'long' }, ({ month, day, year }) => t(longDate, { month, day, year })),
    full: from({ dateStyle: 'full' }, ({ weekday, month, day, year }) =>
      t('{weekday}, {month} {day}, {year}', { weekday, month, day, year }),
    ),
    withTime: from({ ...shortDay, year: 'numeric', ...clock, timeZoneName: 'short' }, (parts) =>
      t('{shortMonth} {day}, {year}, {hour}:{minute} {timeZoneName}', parts),
    ),
    time: from({ ...clock, timeZoneName: 'short' }, (parts) => t('{hour}:{minute} {timeZoneName}', parts)),
    withoutYear: from(shortDay, ({ shortMonth, day }) => t('{shortMonth} {day}', { shortMonth, day })),
    timeOfDay: from(clock, ({ hour, minute }) => t('{hour}:{minute}', { hour, minute })),
    dayOfYear: from(shortDay, ({ shortMonth }, instant) =>
      t('{shortMonth} {day, selectordinal, one {#st} two {#nd} few {#rd} other {#th}}', {
        shortMonth,
        day: Number(wallClockAt(Date.parse(instant), timeZone).slice(8, 10)),
      }),
    ),
  };
}

/** A language without a catalogue would get its own words in the English order, so there the engine joins them. */
function hasPatterns(): boolean {
  const { tag, messages } = currentLanguage();
  return tag === english.tag || longDate.english in messages;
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
