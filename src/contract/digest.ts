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

export function unsubscribePath(token: string): string {
  return `/digest/unsubscribe?token=${encodeURIComponent(token)}`;
}
