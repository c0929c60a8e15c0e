import { t } from './messages.ts';
import { z } from 'zod';

/** By kind: `articles`, `pages`, `users`, `pictures` and so on. */
const counts = z.record(z.string(), z.number());

const dropped = z.object({
  cause: z.string(),
  count: z.number().describe('How many articles and pages it concerns.'),
  stories: z.array(z.object({ place: z.string(), details: z.array(z.string()) })),
});

export type Dropped = z.infer<typeof dropped>;

export const importReport = z.object({
  created: counts,
  updated: counts,
  skipped: counts,
  /** Each names a place in the file, and says what was skipped or changed there and why. */
  warnings: z.array(z.string()),
  dropped: z
    .array(dropped)
    .optional()
    .describe('What stories have lost, by cause. The warnings name the first few.'),
  encodings: counts.optional().describe('How many files were read in each encoding.'),
});

export type ImportReport = z.infer<typeof importReport>;

const named = { allUpTo: 50, otherwise: 10, details: 10 };

/** A cause that runs through a whole archive must not drown the others. */
export function warningsOf({ cause, count, stories }: Dropped): string[] {
  const first = stories.slice(0, count > named.allUpTo ? named.otherwise : count);
  const lines = first.map(({ place, details }) => {
    const shown = details.slice(0, named.details).join(', ') + (details.length > named.details ? ', …' : '');
    return shown ? `${place}: ${cause} (${shown})` : `${place}: ${cause}`;
  });
  const others = count - first.length;
  return others > 0
    ? [...lines, t('{others, number} more articles and pages: {cause}', { others, cause })]
    : lines;
}
