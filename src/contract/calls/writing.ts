import { z } from 'zod';
import { byField, plainFields, type SpecialField } from '../article-fields.ts';
import type { Calls } from '../call.ts';
import {
  deleted,
  idParams,
  inserted,
  modified,
  optionalText,
  paging,
  pictureField,
  requiredText,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { accessLevel, articleStatus, manuscript, plainRule, seenState, version } from './articles.ts';

const specialRules = {
  articleTitle: requiredText(msg('Title'), limits.title),
  articleBody: optionalText(msg('Body'), limits.jsonBytes)
    .nullish()
    .describe('HTML. When given, the plain text is derived from it. `<hr data-cut>` places the cut.'),
  articleImage: pictureField(msg('Image')),
  imageDeleteUrl: optionalText(msg('Image delete address'), limits.address).nullish(),
  publisherName: requiredText(msg('Publisher'), limits.name),
  articleTags: z
    .array(requiredText(msg('Tag'), limits.name), { error: () => t('Tags must be a list of tag values') })
    .max(limits.tags, { error: () => t('Tags must not exceed {most}', { most: limits.tags }) })
    .nullish(),
  access: accessLevel
    .optional()
    .describe('From editors and admins it holds at once, for every version. From others it is ignored.'),
} satisfies Record<SpecialField, z.ZodType>;

export const articleForm = z.object({
  ...specialRules,
  ...byField(plainFields, (name) => plainRule(name).optional()),
  articleDescription: requiredText(msg('Description'), limits.text).optional(),
  publish: z
    .boolean({ error: () => t('publish must be true or false') })
    .optional()
    .describe(
      'Skips review, for those who may publish it. From others it is ignored. For a scheduled article it is 409.',
    ),
  draftId: optionalText('draftId', limits.name)
    .optional()
    .describe('The draft that this closes. Sending it again makes no second article.'),
  draftVersion: version
    .optional()
    .describe(
      'The version of a shared draft that was seen. If a colleague has saved since, the answer is 409.',
    ),
});

export type ArticleForm = z.output<typeof articleForm>;

const submission = articleForm.refine((form) => form.articleDescription ?? form.articleBody, {
  path: ['articleDescription'],
  error: () => t('Description field is required'),
  when: ({ value }) => typeof value === 'object' && value !== null,
});

/** What is left out stays as it was. */
const edit = articleForm.partial().extend({
  publisherName: articleForm.shape.publisherName,
  version: version
    .optional()
    .describe('The version that was edited. If a newer one exists, the answer is 409.'),
  basis: z
    .enum(['approved', 'pending', 'decline', 'changesRequested'])
    .optional()
    .describe(
      "For editors: the text that was edited. `approved` leaves an author's edit out, and goes with `shownVersion`. Any other names the state of the newest version.",
    ),
});

export type ArticleEdit = z.output<typeof edit>;

export const writingCalls = {
  'POST /articles': {
    summary: 'Submit an article for review, or publish it',
    access: 'articles.write',
    creates: true,
    body: submission,
    answer: inserted.extend({
      isLive: z.literal(true).optional().describe('It was published without review.'),
    }),
  },
  'GET /myArticles': {
    summary: "An author's articles in every state; for that author and admins",
    access: 'articles.write',
    query: paging.extend({
      authorEmail: optionalText('authorEmail', limits.email).toLowerCase().optional(),
      status: z.literal('binned').optional().describe('Lists the bin, which is otherwise left out.'),
    }),
    answer: manuscript,
    paged: true,
  },
  'PATCH /myArticles/:id': {
    summary: 'Edit an article. An edit of a live article waits for review, unless the caller may publish it',
    access: 'articles.write',
    params: idParams,
    body: edit,
    answer: modified.extend({ version: z.number(), awaitsReview: z.boolean() }),
  },
  'DELETE /myArticles/:id': {
    summary: "Move one's own article to the bin",
    access: 'articles.write',
    params: idParams,
    query: seenState.pick({ seenStatus: true }),
    answer: deleted,
  },
  'DELETE /myArticles/:id/edit': {
    summary: 'Discard an edit that is not approved. The article stays, and the edit is kept in its history',
    access: 'articles.write',
    params: idParams,
    query: z.object({
      version: z.coerce
        .number({ error: () => t('version must be a whole number') })
        .pipe(version)
        .optional()
        .describe('The version that was shown. If a newer one exists, the answer is 409.'),
    }),
    answer: deleted,
  },
  'PATCH /restoreArticles/:id': {
    summary: 'Take an article out of the bin. One that was live or scheduled comes back unpublished',
    access: 'articles.write',
    params: idParams,
    answer: modified.extend({ status: articleStatus }),
  },
} as const satisfies Calls;
