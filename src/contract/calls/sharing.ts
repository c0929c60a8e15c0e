import { z } from 'zod';
import type { Calls } from '../call.ts';
import { deleted, done, idParams, instant, modified, paging, storableText, wholeNumber } from '../fields.ts';
import { t } from '../messages.ts';
import { previewDays, storyKinds } from '../stories.ts';
import { articleDetails, articleStatus } from './articles.ts';
import { colleague } from './drafts.ts';

export const storyParams = idParams.extend({
  kind: z.enum(storyKinds, { error: () => t('kind must be draft or article') }),
});

const sharedDraft = z.object({
  _id: z.string(),
  articleTitle: z.string(),
  owner: colleague,
  words: z.number(),
  savedAt: instant,
  sharedAt: instant,
});
export type SharedDraft = z.output<typeof sharedDraft>;

const previewLink = z.object({
  _id: z.string(),
  path: z.string().describe('The link on this site. Whoever has it can read the story.'),
  expiresAt: instant,
});
export type PreviewLink = z.output<typeof previewLink>;

const preview = z.object({
  expiresAt: instant,
  article: articleDetails.nullable().describe('The story, whole. Null once it is live.'),
  livePath: z.string().nullable().describe('Where it is, once it is live.'),
});
export type Preview = z.output<typeof preview>;

const presence = z.object({
  others: z.array(colleague),
  version: z.number().describe('Of the draft, or the newest of the article.'),
  status: articleStatus.optional().describe('A draft has none.'),
  isShared: z.boolean().describe('It is a draft that the desk may open.'),
  becameArticleId: z.string().nullable().describe('Set once a draft has been sent or published.'),
});
export type Presence = z.output<typeof presence>;

export const sharingCalls = {
  'GET /sharedDrafts': {
    summary: 'The unsent drafts that their writers have shared with the desk, last saved first',
    access: 'articles.review',
    query: paging,
    answer: sharedDraft,
    paged: true,
  },
  'PUT /drafts/:id/sharing': {
    summary: "Share one's own draft of a new article with the desk",
    access: 'stories.share',
    params: idParams,
    answer: modified,
  },
  'DELETE /drafts/:id/sharing': {
    summary: "Stop sharing one's own draft",
    access: 'articles.write',
    params: idParams,
    answer: modified,
  },
  'GET /stories/:kind/:id/previewLink': {
    summary: 'The preview link of a draft or an article, if it has one',
    access: 'stories.share',
    params: storyParams,
    answer: z.object({ link: previewLink.nullable() }),
  },
  'PUT /stories/:kind/:id/previewLink': {
    summary: 'Make a preview link to a story that is not live, or get the one that it has',
    access: 'stories.share',
    params: storyParams,
    body: z.object({ days: wholeNumber('days', previewDays.most).default(previewDays.usual) }),
    answer: z.object({ link: previewLink }),
  },
  'DELETE /stories/:kind/:id/previewLink': {
    summary: "Withdraw a story's preview link",
    access: 'stories.share',
    params: storyParams,
    answer: deleted,
  },
  'GET /previews/:token': {
    summary: 'What a preview link shows',
    access: 'anyone',
    params: z.object({ token: z.string().overwrite(storableText) }),
    answer: preview,
  },
  'GET /stories/:kind/:id/presence': {
    summary: 'Who else has a story open, and how far it has come',
    access: 'stories.share',
    params: storyParams,
    answer: presence,
  },
  'PUT /stories/:kind/:id/presence': {
    summary: 'Say that one has a story open. It lapses unless it is said again',
    access: 'stories.share',
    params: storyParams,
    answer: done,
  },
  'DELETE /stories/:kind/:id/presence': {
    summary: 'Say that one has closed a story',
    access: 'stories.share',
    params: storyParams,
    answer: done,
  },
} as const satisfies Calls;
