import type { DigestSchedule } from '#contract/calls/digest.ts';
import type { Frequency } from '#contract/digest.ts';

export const frequencyNames: Record<Frequency, string> = { daily: 'Daily', weekly: 'Weekly' };

/** 07:00 */
export function clockTime(hour: number): string {
  return `${String(hour).padStart(2, '0')}:00`;
}

/** Every Saturday at 07:00 */
export function rhythmOf(frequency: Frequency, { hour, weekday }: DigestSchedule): string {
  return `Every ${frequency === 'daily' ? 'day' : weekday} at ${clockTime(hour)}`;
}
