import { z } from 'zod';
import { type Look, lookForm, type ShownLook, shownLook } from '#contract/calls/look.ts';
import { marks } from '#contract/look.ts';
import { t } from '#contract/messages.ts';
import { optionalPicture } from '#web/features/base/pictures/chosen-picture.ts';

/** The look as the form holds it: what is not set is empty, not null. */
export const lookValues = lookForm.extend({
  logo: optionalPicture,
  darkLogo: optionalPicture,
  icon: optionalPicture,
  ownAccent: z.string().refine((typed) => typed.trim() === '' || colourIn(typed), {
    error: () => t('Own colour must be written like #1d70b8'),
  }),
});
export type LookValues = z.output<typeof lookValues>;

export function valuesOfLook(look: Look): LookValues {
  const { logo, darkLogo, icon, ownAccent, ...rest } = lookForm.parse(look);
  return {
    ...rest,
    logo: logo ?? '',
    darkLogo: darkLogo ?? '',
    icon: icon ?? '',
    ownAccent: ownAccent ?? '',
  };
}

/** A picture that is still on its way, and a colour that is half typed, count as none. */
export function shownLookOf(values: LookValues): ShownLook {
  const addresses = marks.map((mark) => [mark, (typeof values[mark] === 'string' && values[mark]) || null]);
  return shownLook.parse({
    ...values,
    ...Object.fromEntries(addresses),
    ownAccent: colourIn(values.ownAccent),
  });
}

/** Takes a colour as people copy it: with or without its sign, in three digits or six. */
export function colourIn(typed: string): string | null {
  const digits = /^#?([\da-f]{3}|[\da-f]{6})$/.exec(typed.trim().toLowerCase())?.[1];
  return digits ? `#${digits.length === 3 ? digits.replace(/./g, '$&$&') : digits}` : null;
}
