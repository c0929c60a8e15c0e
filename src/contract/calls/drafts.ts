import { z } from 'zod';
import {
  type ArticleField,
  byField,
  fieldNames,
  plainField,
  plainFields,
  type SpecialField,
} from '../article-fields.ts';
import { linked } from '../blocks/linked.ts';
import { namedList } from '../byline-fields.ts';
import type { Calls } from '../call.ts';
import { deleted, idParams, instant, modified, optionalText, pictureField } from '../fields.ts';
import { canonicalTag } from '../language-tags.ts';
import { limits } from '../limits.ts';
import { type Message, msg, t } from '../messages.ts';
import { accessLevel, isLiveBlog, manuscript, version } from './articles.ts';

/** Far above an article's limits, because text that is still too long must be kept too. */
const looseLength = 10_000;
const count = z
  .number({ error: () => t('must be a whole number') })
  .int()
  .min(0)
  .max(1_000_000_000);

function looseText(label: Message, max = looseLength): z.ZodDefault<z.ZodString> {
  return optionalText(label, max).default('');
}

const chosenAccess = z
  .enum(['', ...accessLevel.options], { error: () => t('access must be public, registered or premium') })
  .describe('Empty until it is chosen, so that an edit leaves alone what the desk has set meanwhile.');

const looseRules = {
  articleTitle: looseText(msg('Title')),
  articleBody: looseText(msg('Description'), limits.jsonBytes),
  articleImage: z.union([z.literal(''), pictureField(msg('Image'))]).default(''),
  imageDeleteUrl: looseText(msg('Image delete address'), limits.address),
  publisherName: looseText(msg('Publisher'), limits.name),
  articleTags: z
    .array(optionalText(msg('Tag'), limits.name))
    .max(limits.tags, { error: () => t('Tags must not exceed {most}', { most: limits.tags }) })
    .default([]),
  access: chosenAccess.default(''),
  slug: looseText(msg('Slug')),
  postedDate: looseText(msg('Date'), limits.name),
  publishAt: looseText(msg('Time of publication'), limits.name),
  bylines: namedList.default([]),
  isLiveBlog: isLiveBlog.default(false),
  // The editor lays its text out by it, so it must be one.
  language: optionalText(msg('Language'), limits.name)
    .overwrite((tag) => canonicalTag(tag) ?? '')
    .default(''),
  translationOf: optionalText('translationOf', limits.name).default(''),
  translatedFrom: optionalText('translatedFrom', limits.name).default(''),
} satisfies Record<SpecialField, z.ZodDefault>;

export const writtenText = z.object({
  ...looseRules,
  ...byField(plainFields, (name) => looseText(plainField(name).label)),
});

const shapes = {
  ...byField(plainFields, () => z.string()),
  articleTitle: z.string(),
  articleBody: z.string().describe('Sanitised HTML.'),
  articleImage: z.string(),
  imageDeleteUrl: z.string(),
  publisherName: z.string(),
  articleTags: z.array(z.string()),
  access: chosenAccess,
  slug: z.string(),
  postedDate: z.string(),
  publishAt: z.string(),
  bylines: namedList,
  isLiveBlog: z.boolean().describe('Live coverage is to start when it is sent.'),
  language: z.string(),
  translationOf: z.string(),
  translatedFrom: z.string(),
} satisfies Record<ArticleField, z.ZodType>;

/** An article's fields, any of which may be empty, in the order in which they are stored. */
export const draftText = z.object(byField(fieldNames, (name) => shapes[name]) as typeof shapes);
export type DraftText = z.output<typeof draftText>;

export const blankText: DraftText = draftText.parse(writtenText.parse({}));

/** These belong to no version. They are empty until a form chooses them, which leaves the article's own alone. */
export const unchosen = {
  access: '',
  slug: '',
  postedDate: '',
  publishAt: '',
  isLiveBlog: false,
  language: '',
  translationOf: '',
  translatedFrom: '',
} as const;

export const earlierText = draftText.extend({
  articleDescription: z.string().describe('The plain text, which is all that some versions have.'),
});

/** A text that was stored, here or in a browser, perhaps before one of its fields existed. */
export const keptText = z
  .looseObject({})
  .transform((text) => ({ ...blankText, ...text }))
  .pipe(draftText);

const draftSave = writtenText.extend({
  version: count.default(0).describe('The version of the draft that this save builds on; 0 for a new one.'),
  articleId: optionalText('articleId', limits.name).nullish().describe('The article that this draft edits.'),
  articleVersion: version.nullish().describe('The version of that article from which the edit began.'),
  authorId: optionalText('authorId', limits.name)
    .optional()
    .describe('Who wrote this. If someone else has signed in since, the answer is 401.'),
  ownerId: optionalText('ownerId', limits.name)
    .optional()
    .describe(
      'Whose draft this is. If a colleague has discarded theirs, the answer is 404, and no new one is made.',
    ),
  sitting: z
    .object({ id: optionalText('sitting.id', limits.name), step: count })
    .optional()
    .describe('Names one open form and numbers its saves, so that a lost answer causes no conflict.'),
  keepsEarlier: z.boolean().optional().describe('Puts the text that this save replaces into the history.'),
  isMerge: z.boolean().optional().describe('The same, for a text that joins this one’s with a colleague’s.'),
});
export type DraftSave = z.output<typeof draftSave>;

export const colleague = z.object({ _id: z.string(), name: z.string(), photo: z.string().nullable() });
export type Colleague = z.output<typeof colleague>;

const draftCard = z.object({
  _id: z.string(),
  articleId: z.string().nullable(),
  articleVersion: z.number().nullable(),
  isArticleBinned: z.boolean(),
  isShared: z.boolean().describe('Editors may open, save and publish it.'),
  articleTitle: z.string(),
  words: z.number(),
  savedAt: instant,
});
export type DraftCard = z.output<typeof draftCard>;

const draft = draftCard.extend({
  ...draftText.shape,
  version: z.number(),
  article: manuscript.nullable().describe('The newest version of the article that it edits or became.'),
  isSubmitted: z.boolean(),
  owner: colleague.describe('Its writer, who will be the article’s author.'),
});
export type Draft = z.output<typeof draft>;

const historyEntry = z.object({
  _id: z.string(),
  reason: z.enum(['autosave', 'deletion', 'replaced', 'refused', 'merged', 'submitted']),
  standing: z
    .enum(['live', 'approved', 'pending', 'held', 'decline', 'changesRequested'])
    .optional()
    .describe("Marks the article's approved version and its newest."),
  words: z.number(),
  savedAt: instant,
});
export type HistoryEntry = z.output<typeof historyEntry>;

const historyFilters = z.object({
  draftId: optionalText('draftId', limits.name).optional(),
  articleId: optionalText('articleId', limits.name).optional(),
});
export type HistoryFilters = z.output<typeof historyFilters>;

export const draftCalls = {
  'GET /drafts': {
    summary: "One's own unsent drafts, last saved first",
    access: 'articles.write',
    answer: z.array(draftCard),
  },
  'GET /drafts/:id': {
    summary: "One's own draft, or for editors one that is shared with the desk",
    access: 'articles.write',
    params: idParams,
    answer: draft,
  },
  'PUT /drafts/:id': {
    summary:
      'Save a draft under an id of 20 to 40 lower-case letters and digits. A stale save is 409, and its text goes to the history',
    access: 'articles.write',
    params: idParams,
    body: draftSave,
    answer: z.object({ version: z.number() }),
  },
  'DELETE /drafts/:id': {
    summary: 'Discard an unsent draft with its history',
    access: 'articles.write',
    params: idParams,
    answer: deleted,
  },
  'DELETE /drafts/:id/article': {
    summary: 'Turn an unsent edit into the draft of a new article',
    access: 'articles.write',
    params: idParams,
    answer: modified,
  },
  'POST /draftPreview': {
    summary: 'A body as the article page would show it; nothing is stored',
    access: 'articles.write',
    body: writtenText.pick({ articleBody: true }),
    answer: z.object({ articleBody: z.string(), linked: linked.optional(), readingMinutes: z.number() }),
  },
  'GET /draftHistory': {
    summary: "One's own earlier texts of a draft or an article, and the article's submitted versions",
    access: 'articles.write',
    query: historyFilters,
    answer: z.array(historyEntry),
  },
  'GET /draftHistory/:id': {
    summary: 'One earlier text',
    access: 'articles.write',
    params: idParams,
    answer: earlierText,
  },
} as const satisfies Calls;
