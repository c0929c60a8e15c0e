import { z } from 'zod';
import type { Calls } from '../call.ts';
import { instant, paging } from '../fields.ts';
import { articleCard } from './articles.ts';

const trend = z.object({ now: z.number(), before: z.number().describe("The count at the period's start.") });

export const analyticsCalls = {
  'GET /insights': {
    summary: 'Readers with and without a pass, now and 30 days ago',
    access: 'anyone',
    answer: z.object({ from: instant, to: instant, total: trend, premium: trend, normal: trend }),
  },
  'GET /analyticsArticles': {
    summary: 'The publisher of each article',
    access: 'admin',
    query: paging,
    answer: articleCard.pick({ _id: true, publisherName: true, status: true }),
    paged: true,
  },
  'GET /analytics/overview': {
    summary: "The dashboard's totals",
    access: 'admin',
    answer: z.object({
      articles: z.number(),
      live: z.number(),
      waiting: z.number().describe('Pending articles and waiting edits.'),
      premium: z.number(),
      opinionsWaiting: z.number(),
      viewsLast30Days: z.number(),
      byPublisher: z.array(z.object({ publisherName: z.string(), articles: z.number() })),
    }),
  },
} as const satisfies Calls;
