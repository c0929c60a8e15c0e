import { t } from '#contract/messages.ts';

export const dayMs = 86_400_000;

/** What a clock in `timeZone` shows at an instant, as 2026-12-25T08:30. */
export function wallClockAt(instant: number, timeZone: string): string {
  const parts = new Intl.DateTimeFormat('en-US', {
    timeZone,
    year: 'numeric',
    month: '2-digit',
    day: '2-digit',
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).formatToParts(instant);
  const part = (name: string): string => parts.find(({ type }) => type === name)?.value ?? '';
  return `${part('year')}-${part('month')}-${part('day')}T${part('hour')}:${part('minute')}`;
}

/** When a clock in `timeZone` shows this: never in an hour that clocks skip, twice in one that they repeat. */
export function instantsAt(wallClock: string, timeZone: string): string[] {
  const asUtc = Date.parse(`${wallClock}Z`);
  if (Number.isNaN(asUtc)) return [];
  const offsets = [asUtc - dayMs, asUtc + dayMs].map(
    (nearby) => Date.parse(`${wallClockAt(nearby, timeZone)}Z`) - nearby,
  );
  return [...new Set(offsets)]
    .map((offset) => asUtc - offset)
    .filter((instant) => !Number.isNaN(instant) && wallClockAt(instant, timeZone) === wallClock)
    .map((instant) => new Date(instant).toISOString());
}

export function thisHourTomorrow(now: number, timeZone: string): string {
  return `${wallClockAt(now + dayMs, timeZone).slice(0, -2)}00`;
}

/** For what was typed as a time, and has no instant. */
export function whyNoInstant(wallClock: string): string {
  return Date.parse(wallClock)
    ? t('Clocks go forward then, and skip that time. Choose another.')
    : t('Enter a date and a time.');
}
