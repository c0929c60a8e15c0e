import { type Message, msg, t } from './messages.ts';

export const lengthUnits = ['minute', 'hour', 'day'] as const;
export type LengthUnit = (typeof lengthUnits)[number];

export interface PassLength {
  length: number;
  unit: LengthUnit;
}

const minutesIn: Record<LengthUnit, number> = { minute: 1, hour: 60, day: 24 * 60 };

/** In any unit, so ten years at most. */
export const greatestLength = 3650;

export function minutesOf({ length, unit }: PassLength): number {
  return length * minutesIn[unit];
}

/** In the largest unit that leaves no remainder. */
export function lengthOf(minutes: number): PassLength {
  const unit = lengthUnits.findLast((candidate) => minutes % minutesIn[candidate] === 0) ?? 'minute';
  return { length: minutes / minutesIn[unit], unit };
}

/** As a plan's `period` is stored and answered, in English: '1 Minute', '5 Days'. */
export function periodOf(minutes: number): string {
  const { length, unit } = lengthOf(minutes);
  return `${length} ${unit.charAt(0).toUpperCase()}${unit.slice(1)}${length === 1 ? '' : 's'}`;
}

const phrases: Record<LengthUnit, Message> = {
  minute: msg('{length, plural, one {{length} minute} other {{length} minutes}}'),
  hour: msg('{length, plural, one {{length} hour} other {{length} hours}}'),
  day: msg('{length, plural, one {{length} day} other {{length} days}}'),
};

/** For the middle of a sentence: '1 minute', '5 days'. */
export function periodInWords(minutes: number): string {
  const { length, unit } = lengthOf(minutes);
  return t(phrases[unit], { length });
}

const titles: Record<LengthUnit, Message> = {
  minute: msg('{length, plural, one {{length} Minute} other {{length} Minutes}}'),
  hour: msg('{length, plural, one {{length} Hour} other {{length} Hours}}'),
  day: msg('{length, plural, one {{length} Day} other {{length} Days}}'),
};

/** A plan's `period` in the reader's language. */
export function periodAsTitle(minutes: number): string {
  const { length, unit } = lengthOf(minutes);
  return t(titles[unit], { length });
}
