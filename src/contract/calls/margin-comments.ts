import { z } from 'zod';
import { anchor } from '../anchors/anchor.ts';
import type { Calls } from '../call.ts';
import { deleted, idParams, inserted, instant, modified, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { colleague } from './drafts.ts';
import { storyParams } from './sharing.ts';

const marginComment = z.object({
  _id: z.string(),
  author: colleague.nullable().describe('Null once the account is gone.'),
  text: z.string(),
  at: instant,
});
export type MarginComment = z.output<typeof marginComment>;

const marginThread = marginComment.extend({
  anchor: anchor.describe('The passage as it was commented on.'),
  latestAnchor: anchor.nullable().describe('The passage as the story editor last saw it, if it has changed.'),
  resolvedAt: instant.nullable(),
  resolverName: z.string().nullable(),
  replies: z.array(marginComment),
});
/** A comment on a passage, with its replies. */
export type MarginThread = z.output<typeof marginThread>;

const movedAnchor = z.object({ _id: requiredText('_id', limits.name), anchor });
export type MovedAnchor = z.output<typeof movedAnchor>;

export const marginForm = z.object({ text: requiredText(msg('Comment'), limits.marginComment) });

export const marginCommentCalls = {
  'GET /stories/:kind/:id/marginComments': {
    summary: 'The margin comments of a draft or an article, oldest first; for those who may work on it',
    access: 'articles.write',
    params: storyParams,
    answer: z.array(marginThread),
  },
  'POST /stories/:kind/:id/marginComments': {
    summary: 'Comment on a passage',
    access: 'articles.write',
    creates: true,
    params: storyParams,
    body: marginForm.extend({ anchor }),
    answer: inserted,
  },
  'PATCH /stories/:kind/:id/marginComments': {
    summary: 'Say where the passages of some comments are, now that the text has changed',
    access: 'articles.write',
    params: storyParams,
    body: z.object({ anchors: z.array(movedAnchor).max(limits.marginCommentsOnStory) }),
    answer: modified,
  },
  'POST /marginComments/:id/replies': {
    summary: 'Reply to a margin comment, which reopens it',
    access: 'articles.write',
    creates: true,
    params: idParams,
    body: marginForm,
    answer: inserted,
  },
  'PATCH /marginComments/:id': {
    summary: 'Resolve or reopen a margin comment',
    access: 'articles.write',
    params: idParams,
    body: z.object({ isResolved: z.boolean({ error: () => t('isResolved must be true or false') }) }),
    answer: modified,
  },
  'DELETE /marginComments/:id': {
    summary: "Delete one's own reply, or one's own margin comment that nobody else has answered",
    access: 'articles.write',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
