import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, modified, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { articleCard, articleDetails, correction, deskCard, version } from './articles.ts';
import { languageTag } from './site.ts';

const sibling = articleCard
  .pick({ _id: true, language: true, path: true, articleTitle: true, status: true, isOutOfDate: true })
  .extend({ isOriginal: z.boolean(), mayEdit: z.boolean() });
export type Sibling = z.output<typeof sibling>;

const original = articleDetails.extend({ shownVersion: z.number() });
export type Original = z.output<typeof original>;

const missed = z.object({
  count: z.number().describe('How often the original has been changed or corrected.'),
  before: articleDetails.nullable().describe('The text that was translated. Null if that is not known.'),
  after: articleDetails,
  corrections: z.array(correction).describe('All of the original’s.'),
});

export const translationCalls = {
  'GET /originals/:id': {
    summary: 'The text to translate: a live article by id or slug, locked as for any reader, or one’s own',
    access: 'articles.publish',
    params: idParams,
    answer: original,
  },
  'GET /articles/:id/translations': {
    summary: 'The same story in other languages, and what this translation has missed of its original',
    access: 'articles.publish',
    params: idParams,
    answer: z.object({ siblings: z.array(sibling), missed: missed.nullable() }),
  },
  'PUT /articles/:id/original': {
    summary: 'Make an article a translation of another, whose access it takes, or with null unlink it',
    access: 'articles.publish',
    params: idParams,
    body: z.object({
      translationOf: requiredText('translationOf', limits.name).nullable(),
      language: languageTag.optional().describe('Its own, if that changes too.'),
    }),
    answer: modified,
  },
  'PUT /articles/:id/upToDate': {
    summary: 'Say that a translation is true to its original again',
    access: 'articles.publish',
    params: idParams,
    body: z.object({
      seenCount: version
        .optional()
        .describe('The `count` of changes that were shown. If there are more by now, the answer is 409.'),
    }),
    answer: modified,
  },
  'GET /outdatedTranslations': {
    summary: 'The translations whose originals have changed, newest first',
    access: 'articles.review',
    query: paging,
    answer: deskCard,
    paged: true,
  },
} as const satisfies Calls;
