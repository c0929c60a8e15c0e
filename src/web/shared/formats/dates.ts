import { useSite } from '#web/shared/site/use-site.ts';

export interface Dates {
  /** Dec 25, 2026 */
  short: (instant: string) => string;
  /** December 25, 2026 */
  long: (instant: string) => string;
  /** Friday, December 25, 2026 */
  full: (instant: string) => string;
  /** Dec 25, 2026, 08:30 GMT */
  withTime: (instant: string) => string;
  /** Dec 25th */
  dayOfYear: (instant: string) => string;
}

type Parts = Record<'weekday' | 'month' | 'day' | 'year' | 'hour' | 'minute' | 'timeZoneName', string>;

const byTimeZone = new Map<string, Dates>();
/** Formatting is slow, and the same recent articles stand on many pages. */
const mostKnown = 500;
const suffixes: Record<string, string> = {
  1: 'st',
  2: 'nd',
  3: 'rd',
  21: 'st',
  22: 'nd',
  23: 'rd',
  31: 'st',
};

/** Date formats in the site's time zone. */
export function useDates(): Dates {
  return datesIn(useSite().timeZone);
}

export function datesIn(timeZone: string): Dates {
  const dates = byTimeZone.get(timeZone) ?? createDates(timeZone);
  byTimeZone.set(timeZone, dates);
  return dates;
}

/** Joined by hand, because engines differ in their punctuation and hydration needs them to agree. */
function createDates(timeZone: string): Dates {
  const format = new Intl.DateTimeFormat('en-US', {
    timeZone,
    weekday: 'long',
    month: 'long',
    day: 'numeric',
    year: 'numeric',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
    timeZoneName: 'short',
  });
  const known = new Map<number, Parts>();
  function partsOf(instant: string): Parts {
    if (known.size > mostKnown) known.clear();
    const minute = Math.floor(Date.parse(instant) / 60_000);
    const parts =
      known.get(minute) ??
      (Object.fromEntries(
        format.formatToParts(new Date(instant)).map(({ type, value }) => [type, value]),
      ) as Parts);
    known.set(minute, parts);
    return parts;
  }
  const from =
    (join: (parts: Parts) => string) =>
    (instant: string): string =>
      join(partsOf(instant));
  const short = ({ month, day, year }: Parts): string => `${month.slice(0, 3)} ${day}, ${year}`;
  const long = ({ month, day, year }: Parts): string => `${month} ${day}, ${year}`;
  return {
    short: from(short),
    long: from(long),
    full: from((parts) => `${parts.weekday}, ${long(parts)}`),
    withTime: from((parts) => `${short(parts)}, ${parts.hour}:${parts.minute} ${parts.timeZoneName}`),
    dayOfYear: from(({ month, day }) => `${month.slice(0, 3)} ${day}${suffixes[day] ?? 'th'}`),
  };
}
