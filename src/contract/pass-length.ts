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

/** '1 Minute', '5 Days' */
export function periodOf(minutes: number): string {
  const { length, unit } = lengthOf(minutes);
  return `${length} ${unit.charAt(0).toUpperCase()}${unit.slice(1)}${length === 1 ? '' : 's'}`;
}
