export interface Clock {
  now: () => Date;
}

export const systemClock: Clock = { now: () => new Date() };

export const second = 1000;
export const minute = 60 * second;
export const hour = 60 * minute;
export const day = 24 * hour;

/** The stored form of the moment `ms` after `time`. Stored times sort as text. */
export function instantAfter(time: Date | string, ms: number): string {
  return new Date(new Date(time).getTime() + ms).toISOString();
}

const dayFormats = new Map<string, Intl.DateTimeFormat>();

/** The calendar date in a time zone, as YYYY-MM-DD. */
export function calendarDay(time: Date, timeZone: string): string {
  const format = dayFormats.get(timeZone) ?? new Intl.DateTimeFormat('sv', { timeZone, dateStyle: 'short' });
  dayFormats.set(timeZone, format);
  return format.format(time);
}

export function addDays(date: string, days: number): string {
  return instantAfter(date, days * day).slice(0, 10);
}
