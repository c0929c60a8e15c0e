import { z } from 'zod';
import { byField, plainFields, type SpecialField } from '../article-fields.ts';
import { bylinesRule } from '../byline-fields.ts';
import type { Calls } from '../call.ts';
import {
  deleted,
  fieldError,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  requiredText,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { isPictureAddress } from '../picture-address.ts';
import {
  accessLevel,
  articleStatus,
  isLiveBlog,
  isMinor,
  manuscript,
  plainRule,
  seenState,
  version,
} from './articles.ts';
import { languageTag } from './site.ts';

const specialRules = {
  articleTitle: requiredText(msg('Title'), limits.title),
  articleBody: optionalText(msg('Body'), limits.jsonBytes)
    .nullish()
    .describe('HTML. When given, the plain text is derived from it. `<hr data-cut>` places the cut.'),
  articleImage: optionalText(msg('Image'), limits.address)
    .refine((address) => address === '' || isPictureAddress(address), {
      error: fieldError(msg('{label} must be a picture uploaded here or an https address'), msg('Image')),
    })
    .optional()
    .describe('Empty for none. A reader needs one while the setting `requiresCover` is on.'),
  imageDeleteUrl: optionalText(msg('Image delete address'), limits.address).nullish(),
  publisherName: requiredText(msg('Publisher'), limits.name),
  articleTags: z
    .array(requiredText(msg('Tag'), limits.name), { error: () => t('Tags must be a list of tag values') })
    .max(limits.tags, { error: () => t('Tags must not exceed {most}', { most: limits.tags }) })
    .nullish(),
  access: accessLevel
    .optional()
    .describe(
      'From those who may publish it, it holds at once, for every version. From others it is ignored.',
    ),
  // These three are checked only where they count, since a reader's client may send anything in them.
  slug: optionalText(msg('Slug'), limits.address)
    .nullish()
    .describe(
      'From those who may publish it: the end of its address, which then outlasts changes of headline. Null lets it follow the headline again, and empty changes nothing.',
    ),
  postedDate: z
    .union([optionalText(msg('Date'), limits.name), z.number().transform(String)], {
      error: fieldError(msg('{label} must be text'), msg('Date')),
    })
    .nullish()
    .describe(
      'From those who may publish it: a past time with its offset. A new article takes it only with `publish`. Null forgets a choice, and empty changes nothing.',
    ),
  publishAt: optionalText(msg('Time of publication'), limits.name)
    .nullish()
    .describe(
      'From those who may publish it: a future time with its offset, which schedules with `publish`, or moves a set time. Null drops a set time: with `publish` the article goes live now, and without it is unpublished. Empty changes nothing.',
    ),
  bylines: bylinesRule.optional().describe('In order. An empty list names the owner.'),
  isLiveBlog: isLiveBlog
    .optional()
    .describe(
      'From those who may publish it: true starts live coverage, unless it has had any, and false ends it. From others it is ignored.',
    ),
  language: z
    .union([z.literal(''), languageTag], { error: () => t('Language must be a code like en, de or pt-BR') })
    .optional()
    .describe(
      'BCP 47; the site’s at first. Empty changes nothing. Once it has been approved, only from those who may publish it.',
    ),
  translationOf: optionalText('translationOf', limits.name)
    .nullish()
    .describe(
      'The id of its original, whose access it then shares. Null unlinks it, and empty changes nothing. Once it has been approved, only from those who may publish it.',
    ),
  translatedFrom: z
    .union([optionalText('translatedFrom', limits.name), z.number().transform(String)], {
      error: fieldError(msg('{label} must be text'), 'translatedFrom'),
    })
    .optional()
    .describe(
      'With a new `translationOf`: the version of the original that was translated, if not the present one.',
    ),
} satisfies Record<SpecialField, z.ZodType>;

export const articleForm = z.object({
  ...specialRules,
  ...byField(plainFields, (name) => plainRule(name).optional()),
  articleDescription: requiredText(msg('Description'), limits.text).optional(),
  publish: z
    .boolean({ error: () => t('publish must be true or false') })
    .optional()
    .describe(
      'Skips review, for those who may publish it. From others it is ignored. A scheduled article also needs `publishAt`, or the answer is 409, unless an editor is approving its edit.',
    ),
  isMinor,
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

const setTime = instant.optional().describe('Present if it is scheduled.');

export const writingCalls = {
  'POST /articles': {
    summary: 'Submit an article for review, or publish or schedule it',
    access: 'articles.write',
    creates: true,
    body: submission,
    answer: inserted.extend({
      isLive: z.literal(true).optional().describe('It was published without review.'),
      publishAt: setTime,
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
    answer: modified.extend({ version: z.number(), awaitsReview: z.boolean(), publishAt: setTime }),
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
