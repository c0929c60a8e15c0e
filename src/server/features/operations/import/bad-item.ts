import { cutToLength } from '#contract/graphemes.ts';
import { z } from 'zod';
import { t } from '#contract/messages.ts';
import { errorMessage } from '#server/platform/operator-error.ts';
import type { Item, Skipped, Story } from './items.ts';

export function placeOf({ place, title }: Pick<Story, 'place' | 'title'>): string {
  const isNamed = title === '' || place.endsWith(')');
  return isNamed ? place : `${place} (“${cutToLength(title, 60)}”)`;
}

export function leftOut(place: string, counted: string, cause: string): Skipped {
  return { kind: 'skipped', place, counted, warnings: [t('Skipped: {cause}.', { cause })] };
}

/** One item that cannot be read does not stop the rest. */
export function itemOrLeftOut(place: string, counted: string, read: () => Item): Item {
  try {
    return read();
  } catch (error) {
    const field = error instanceof z.ZodError ? error.issues[0]?.path.join('.') : undefined;
    if (field === undefined) return leftOut(place, counted, errorMessage(error));
    return leftOut(
      place,
      counted,
      field ? t('its "{field}" cannot be read', { field }) : t('it is not a record'),
    );
  }
}
