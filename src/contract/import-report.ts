import { z } from 'zod';

/** By kind: `articles`, `pages`, `users`, `pictures` and so on. */
const counts = z.record(z.string(), z.number());

export const importReport = z.object({
  created: counts,
  updated: counts,
  skipped: counts,
  /** Each names a place in the file, and says what was skipped or changed there and why. */
  warnings: z.array(z.string()),
  encodings: counts.optional().describe('How many files were read in each encoding.'),
});

export type ImportReport = z.infer<typeof importReport>;
