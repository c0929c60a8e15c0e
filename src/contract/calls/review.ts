import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, idParams, modified, optionalText, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { deskCard, manuscript, version } from './articles.ts';

const versionRead = version
  .optional()
  .describe('The version that was read. If a newer one exists, the answer is 409.');

export const declineForm = z.object({
  declineReason: requiredText('Decline reason', limits.declineReason, 'This field is required'),
  version: versionRead,
});

const deskFilters = paging.extend({
  status: z
    .enum(['pending', 'approved', 'decline', 'premium', 'featured'])
    .optional()
    .describe('`pending` includes live articles with an edit that waits.'),
  search: optionalText('Search', limits.search).optional(),
});
export type DeskFilters = z.output<typeof deskFilters>;

const onOneArticle = { access: 'admin', params: idParams, answer: modified } as const;

export const reviewCalls = {
  'GET /articles': {
    summary: 'All articles, last submitted first',
    access: 'admin',
    query: deskFilters,
    answer: z.object({
      articles: z.array(deskCard),
      currentPage: z.number(),
      totalPages: z.number(),
      total: z.number(),
    }),
  },
  'GET /articles/:id': {
    summary: "An article's newest version, whole",
    access: 'admin',
    params: idParams,
    answer: manuscript,
  },
  'PATCH /approveArticles/:id': {
    ...onOneArticle,
    summary: 'Approve a pending article, or the edit that waits on a live one',
    body: z.object({ version: versionRead }).nullish(),
  },
  'PATCH /declineArticles/:id': {
    ...onOneArticle,
    summary: 'Decline a pending article, or the edit that waits on a live one',
    body: declineForm,
  },
  'PATCH /makePremium/:id': { ...onOneArticle, summary: 'Put a live article behind the paywall' },
  'PATCH /removePremium/:id': { ...onOneArticle, summary: 'Make a premium article free' },
  'PUT /featuredArticles/:id': {
    ...onOneArticle,
    summary: 'Make a live article the lead; of three featured, the earliest drops out',
  },
  'DELETE /featuredArticles/:id': { ...onOneArticle, summary: 'Stop featuring an article' },
  'DELETE /articles/:id': {
    ...onOneArticle,
    summary: 'Delete an article that is not premium',
    answer: deleted,
  },
} as const satisfies Calls;
