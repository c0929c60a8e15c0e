import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, instant } from '../fields.ts';

const freeRead = z.object({
  isSpent: z.boolean().describe('One was spent on this article, which stays open to the reader.'),
  limit: z.number().describe('The setting `freeArticles`.'),
  left: z.number(),
  renewsAt: instant.describe('The start of next month, in the paper’s time zone.'),
});
export type FreeRead = z.output<typeof freeRead>;

const onOneArticle = { access: 'account.use', params: idParams, answer: freeRead } as const;

export const freeReadCalls = {
  'GET /approvedArticles/:id/freeRead': {
    ...onOneArticle,
    summary: 'Whether a free read has opened this article, and how many are left this month',
  },
  'POST /approvedArticles/:id/freeRead': {
    ...onOneArticle,
    summary:
      'Spend a free read on a premium article; 409 when none is left. What the caller can read already costs nothing',
  },
} as const satisfies Calls;
