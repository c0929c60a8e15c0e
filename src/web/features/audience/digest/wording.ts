import type { DigestSchedule } from '#contract/calls/digest.ts';
import type { Frequency } from '#contract/digest.ts';
import { type Message, msg, t } from '#contract/messages.ts';

export const frequencyNames: Record<Frequency, Message> = { daily: msg('Daily'), weekly: msg('Weekly') };

export const weekdayNames: Record<DigestSchedule['weekday'], Message> = {
  Sunday: msg('Sunday'),
  Monday: msg('Monday'),
  Tuesday: msg('Tuesday'),
  Wednesday: msg('Wednesday'),
  Thursday: msg('Thursday'),
  Friday: msg('Friday'),
  Saturday: msg('Saturday'),
};

/** 07:00 */
export function clockTime(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

/** Every Saturday at 07:00 */
export function rhythmOf(frequency: Frequency, { hour, weekday }: DigestSchedule): string {
  const time = clockTime(hour);
  if (frequency === 'daily') return t('Every day at {time}', { time });
  return t(
    'Every {weekday, select, Monday {Monday} Tuesday {Tuesday} Wednesday {Wednesday} Thursday {Thursday} Friday {Friday} Saturday {Saturday} other {Sunday}} at {time}',
    { weekday, time },
  );
}
