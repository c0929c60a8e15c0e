import { z } from 'zod';
import { focalPoint } from '../fields.ts';

const linkedStory = z.object({
  href: z.string().describe('The address by which the body names it.'),
  path: z.string(),
  articleTitle: z.string(),
  standfirst: z.string(),
  articleImage: z.string().nullable(),
  imageFocus: focalPoint.optional(),
});
export type LinkedStory = z.output<typeof linkedStory>;

/** What a body's blocks point to, as it now is. `articles/look-up-linked.ts` finds it. */
export const linked = z.object({
  stories: z.array(linkedStory).describe('Those of its related stories that are live.'),
  focalPoints: z
    .array(focalPoint.extend({ src: z.string() }))
    .optional()
    .describe('Of the pictures in its galleries.'),
});
export type Linked = z.output<typeof linked>;
