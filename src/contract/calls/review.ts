import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, idParams, modified, optionalText, paging, requiredText, timeField } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import {
  accessLevel,
  articleStatus,
  correction,
  deskCard,
  isMinor,
  manuscript,
  seenState,
  version,
} from './articles.ts';

const versionRead = version
  .optional()
  .describe('The version that was read. If a newer one exists, the answer is 409.');

export const declineForm = z.object({
  declineReason: requiredText(msg('Decline reason'), limits.declineReason, msg('This field is required')),
  version: versionRead,
});

export const changesForm = z.object({ note: requiredText(msg('Note'), limits.note), version: versionRead });

const approval = z.object({
  version: versionRead,
  publishAt: timeField('publishAt')
    .nullish()
    .describe(
      'A future time schedules; a past one publishes now. Without it, an edit of a scheduled article keeps the set time and all else is published now.',
    ),
  isMinor,
  ...seenState.shape,
});

export const chosenArticles = z
  .array(idParams.extend({ version, ...seenState.shape }), {
    error: () => t('articles must be a list of ids with versions'),
  })
  .min(1, { error: () => t('Choose at least one article') })
  .max(limits.pageSize, { error: () => t('Choose at most {most} articles', { most: limits.pageSize }) });

export const resultOfOne = z.object({ id: z.string(), ok: z.boolean(), detail: z.string().optional() });

const bulkAction = z
  .object({
    action: z.enum(['approve', 'decline', 'delete'], {
      error: () => t('action must be approve, decline or delete'),
    }),
    articles: chosenArticles,
    declineReason: optionalText(msg('Decline reason'), limits.declineReason).optional(),
  })
  .refine(({ action, declineReason }) => action !== 'decline' || Boolean(declineReason), {
    path: ['declineReason'],
    error: () => t('This field is required'),
  });
export type BulkAction = z.output<typeof bulkAction>;

const deskFilters = paging.extend({
  status: z
    .enum([...articleStatus.options, 'premium', 'featured'])
    .optional()
    .describe('`pending` and `changesRequested` include edits in that state. Only `binned` lists the bin.'),
  search: optionalText(msg('Search'), limits.search).optional(),
  publisher: optionalText(msg('Publisher'), limits.name).optional().describe("A publisher's name."),
  tag: optionalText(msg('Tag'), limits.name).optional().describe("A tag's value."),
  kind: z.enum(['new', 'edit']).optional().describe('`edit`: changed since it was approved.'),
  order: z
    .enum(['oldest', 'newest'])
    .optional()
    .describe(
      'By submission, newest first by default. The bin goes by deletion; the schedule by set time, soonest first.',
    ),
});
export type DeskFilters = z.output<typeof deskFilters>;

const onOneArticle = { access: 'articles.review', params: idParams, answer: modified } as const;

export const reviewCalls = {
  'GET /articles': {
    summary: 'All articles, last submitted first',
    access: 'articles.review',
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
    access: 'articles.publish',
    params: idParams,
    answer: manuscript.extend({
      live: manuscript.nullable().describe('The approved version, when the newest is an edit of it.'),
      corrections: z.array(correction),
    }),
  },
  'PATCH /approveArticles/:id': {
    ...onOneArticle,
    summary:
      'Approve an article or its waiting edit, now or for a set time; also reschedules and republishes',
    body: approval.nullish(),
  },
  'PATCH /declineArticles/:id': {
    ...onOneArticle,
    summary: 'Decline a pending article, or the edit that waits on a live one',
    body: declineForm,
  },
  'PATCH /requestChanges/:id': {
    ...onOneArticle,
    summary: 'Send a pending article or edit back to its author with a note',
    body: changesForm,
  },
  'PATCH /unpublishArticles/:id': { ...onOneArticle, summary: 'Take down a live or scheduled article' },
  'POST /articles/bulk': {
    summary:
      'Approve, decline or delete articles, each on its own. Where one has an edit, it is the edit that is decided',
    access: 'articles.review',
    body: bulkAction,
    answer: z.object({
      results: z.array(
        resultOfOne.extend({
          discardedEdit: z
            .literal(true)
            .optional()
            .describe('Its edit was discarded, and the article stays.'),
        }),
      ),
    }),
  },
  'PATCH /makePremium/:id': {
    ...onOneArticle,
    summary: 'Put a live or scheduled article behind the paywall',
  },
  'PATCH /removePremium/:id': { ...onOneArticle, summary: 'Make a premium article free' },
  'PUT /articles/:id/access': {
    ...onOneArticle,
    summary: 'Say who may read an article, whether or not it is live',
    body: z.object({ access: accessLevel }),
  },
  'PUT /featuredArticles/:id': {
    ...onOneArticle,
    access: 'front.edit',
    summary: 'Make a live article the lead; of three featured, the earliest drops out',
  },
  'DELETE /featuredArticles/:id': {
    ...onOneArticle,
    access: 'front.edit',
    summary: 'Stop featuring an article',
  },
  'DELETE /articles/:id': {
    ...onOneArticle,
    summary: 'Move an article that is not premium to the bin',
    query: seenState.pick({ seenStatus: true }),
    answer: deleted,
  },
  'DELETE /binnedArticles/:id': {
    ...onOneArticle,
    summary: 'Delete an article in the bin for good, without waiting for its time to end',
    answer: deleted,
  },
} as const satisfies Calls;
