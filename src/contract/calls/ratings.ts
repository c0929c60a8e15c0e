import { z } from 'zod';
import type { Calls } from '../call.ts';
import { shareChannels } from '../choices.ts';
import { deleted, idParams, instant, modified, optionalText, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';

/** A reader's rating and words: feedback when about the paper, a review when about an article. */
const opinion = z.object({
  _id: z.string(),
  readerId: z.string(),
  readerName: z.string(),
  readerPhoto: z.string().nullable(),
  rating: z.number(),
  title: z.string(),
  text: z.string(),
  status: z.enum(['pending', 'approved', 'hidden']),
  updatedAt: instant,
  version: z.number(),
});
export type Rating = z.output<typeof opinion>;

const ratingRule = { error: (): string => t('Choose a rating from half a star to five stars') };
const rating = z.number(ratingRule).min(0.5, ratingRule).max(5, ratingRule).multipleOf(0.5, ratingRule);

export const feedbackForm = z.object({
  rating,
  title: requiredText(msg('Title'), limits.name),
  text: requiredText(msg('Feedback'), limits.review),
});
export const reviewForm = z.object({ rating, text: optionalText(msg('Review'), limits.review).default('') });

const own = z.object({ opinion: opinion.nullable() });
const shares = z.record(z.enum(shareChannels), z.number());

export const ratingCalls = {
  'GET /feedback': {
    summary: 'Approved feedback about the paper, newest first',
    access: 'anyone',
    query: paging.extend({ reader: optionalText(msg('Reader'), limits.name).optional() }),
    answer: opinion,
    paged: true,
  },
  'GET /myFeedback': { summary: "The caller's feedback, in any state", access: 'account.use', answer: own },
  'PUT /myFeedback': {
    summary: "Give or replace the caller's feedback; if changed, it waits for a moderator",
    access: 'account.use',
    body: feedbackForm,
    answer: own,
  },
  'GET /approvedArticles/:id/reviews': {
    summary: 'Approved reviews of an article, newest first',
    access: 'anyone',
    params: idParams,
    query: paging,
    answer: opinion,
    paged: true,
  },
  'GET /approvedArticles/:id/reception': {
    summary: "An article's approved ratings and its shares, in figures",
    access: 'anyone',
    params: idParams,
    answer: z.object({
      ratings: z.number(),
      average: z.number().nullable(),
      byStars: z.array(z.number()).describe('Ratings of one to five stars; halves round up.'),
      shares,
    }),
  },
  'GET /approvedArticles/:id/myReview': {
    summary: "The caller's review of an article, in any state",
    access: 'account.use',
    params: idParams,
    answer: own,
  },
  'PUT /approvedArticles/:id/myReview': {
    summary:
      "Give or replace the caller's review of an article that they can read; if changed, it waits for a moderator",
    access: 'account.use',
    params: idParams,
    body: reviewForm,
    answer: own,
  },
  'POST /approvedArticles/:id/shares': {
    summary: 'Count one share',
    access: 'anyone',
    params: idParams,
    body: z.object({ channel: z.enum(shareChannels) }),
    answer: z.object({ shares }),
  },
  'GET /opinions': {
    summary: 'Feedback and reviews to moderate, newest first',
    access: 'ratings.moderate',
    query: paging.extend({
      status: opinion.shape.status.optional(),
      kind: z.enum(['feedback', 'review']).optional(),
    }),
    answer: opinion.extend({ articleId: z.string().nullable(), articleTitle: z.string().nullable() }),
    paged: true,
  },
  'PATCH /opinions/:id': {
    summary: 'Approve or hide feedback or a review; 409 if it changed after it was read',
    access: 'ratings.moderate',
    params: idParams,
    body: z.object({ status: z.enum(['approved', 'hidden']), version: z.int32().optional() }),
    answer: modified,
  },
  'DELETE /opinions/:id': {
    summary: 'Delete feedback or a review; for its writer and moderators',
    access: 'account.use',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
