import { z } from 'zod';
import type { Calls } from '../call.ts';
import { designNames } from '../designs.ts';
import { asSeen, instant, modified, requiredText, versioned } from '../fields.ts';
import { frontFacts } from '../front/on-every-page.ts';
import { limits } from '../limits.ts';
import { msg } from '../messages.ts';
import { filledFront } from './front.ts';
import { lookForm } from './look.ts';

/** What a design sets. The paper's logos and its CSS are no part of one. */
export const designedLook = lookForm.omit({
  logo: true,
  darkLogo: true,
  icon: true,
  mastheadShows: true,
  ownCss: true,
});
export type DesignedLook = z.output<typeof designedLook>;

/** The paper's own look and front, as they were when a design took their place. */
export const earlierDesign = z.object({
  id: requiredText('id', limits.name),
  look: designedLook,
  /** A version in the front's history, or null for the original front. */
  frontId: requiredText('frontId', limits.name).nullable(),
  replacedAt: z.iso.datetime(),
});
export type EarlierDesign = z.output<typeof earlierDesign>;

const offeredDesign = z.object({
  _id: z.string(),
  look: designedLook,
  isInUse: z.boolean(),
  replacedAt: instant.nullable().describe('Null for a starting design.'),
  hasFront: z.boolean().describe('False once its front has left the history. It then sets only the look.'),
});
export type OfferedDesign = z.output<typeof offeredDesign>;

const whichDesign = z.object({
  design: requiredText(msg('Design'), limits.name).describe(
    `One of ${designNames.join(', ')}, or the id of an earlier one.`,
  ),
});

export const designCalls = {
  'GET /site/designs': {
    summary: 'The starting designs, and the paper’s own that they have replaced',
    access: 'settings.edit',
    answer: versioned.extend({
      designs: z.array(offeredDesign),
      hasDraft: z.boolean().describe('Whether the front page has one.'),
      scheduledAt: instant.nullable().describe('When a scheduled front page will be published.'),
    }),
  },
  'GET /site/design/preview': {
    summary: 'The look and the front page that a design would give, with today’s stories',
    access: 'settings.edit',
    query: whichDesign,
    answer: filledFront.extend({ ...frontFacts.shape, look: designedLook }),
  },
  'PUT /site/design': {
    summary: 'Publish a design’s look and front page. The paper’s own are kept as an earlier design',
    access: 'settings.edit',
    body: whichDesign.extend(asSeen.shape),
    answer: modified,
  },
} as const satisfies Calls;
