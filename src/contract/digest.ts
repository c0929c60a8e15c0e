import { currentLanguage } from './language.ts';

export const frequencies = ['daily', 'weekly'] as const;
export type Frequency = (typeof frequencies)[number];

/** In the order of `Date.getDay`. */
// verbatim: values of the API
export const weekdays = [
  'Sunday',
  'Monday',
  'Tuesday',
  'Wednesday',
  'Thursday',
  'Friday',
  'Saturday',
] as const;
export type Weekday = (typeof weekdays)[number];

export function weekdayName(weekday: Weekday): string {
  // The year 2023 began on a Sunday.
  const day = Date.UTC(2023, 0, 1 + weekdays.indexOf(weekday));
  return new Intl.DateTimeFormat(currentLanguage().tag, { weekday: 'long', timeZone: 'UTC' }).format(day);
}

export function unsubscribePath(token: string): string {
  return `/digest/unsubscribe?token=${encodeURIComponent(token)}`;
}
