import { z } from 'zod';
import type { Calls } from '../call.ts';
import { accents } from '../choices.ts';
import { hexColour } from '../colours.ts';
import { asSeen, fieldError, modified, optionalText, pictureField, versioned } from '../fields.ts';
import { limits } from '../limits.ts';
import { mastheadContents, mastheadLayouts, paperTones, typePairings } from '../look.ts';
import { msg, t } from '../messages.ts';

const colourRule = { error: (): string => t('Own colour must be written like #1d70b8') };

function flag(name: string): z.ZodBoolean {
  return z.boolean({ error: fieldError(msg('{label} must be true or false'), name) });
}

export const lookForm = z.object({
  logo: pictureField(msg('Logo')).nullable(),
  darkLogo: pictureField(msg('Logo for dark grounds')).nullable(),
  icon: pictureField(msg('Icon')).nullable(),
  mastheadShows: z.enum(mastheadContents),
  mastheadLayout: z.enum(mastheadLayouts),
  typePairing: z.enum(typePairings),
  paperTone: z.enum(paperTones),
  accent: z.enum(accents),
  ownAccent: z
    .string(colourRule)
    .regex(hexColour, colourRule)
    .toLowerCase()
    .nullable()
    .describe('Takes the place of `accent`.'),
  showsViews: flag('showsViews'),
  showsShares: flag('showsShares'),
  showsRatings: flag('showsRatings'),
  showsPublishers: flag('showsPublishers'),
  ownCss: optionalText(msg('Own CSS'), limits.css).describe('Applies to the reading pages alone.'),
});
export type Look = z.output<typeof lookForm>;

export const defaultLook: Look = {
  logo: null,
  darkLogo: null,
  icon: null,
  mastheadShows: 'both',
  mastheadLayout: 'centred',
  typePairing: 'classic',
  paperTone: 'cream',
  accent: 'claret',
  ownAccent: null,
  showsViews: true,
  showsShares: true,
  showsRatings: true,
  showsPublishers: true,
  ownCss: '',
};

/** What every page is told. The CSS is a file of its own. */
export const shownLook = lookForm.omit({ ownCss: true });
export type ShownLook = z.output<typeof shownLook>;

export const lookCalls = {
  'GET /site/look': {
    summary: 'The masthead, type, colours and CSS of the paper',
    access: 'settings.edit',
    answer: lookForm.extend(versioned.shape),
  },
  'PATCH /site/look': {
    summary: 'Change the look; what is left out stays',
    access: 'settings.edit',
    body: lookForm.partial().extend(asSeen.shape),
    answer: modified.extend(versioned.shape),
  },
} as const satisfies Calls;
