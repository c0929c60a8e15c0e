import { z } from 'zod';

/** What the front page means for all other pages. */
export const frontFacts = z.object({
  banner: z
    .object({ title: z.string(), text: z.string(), link: z.string() })
    .nullable()
    .describe('The breaking banner.'),
  hasPlansOnFront: z.boolean(),
});
export type FrontFacts = z.output<typeof frontFacts>;
