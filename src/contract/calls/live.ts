import { z } from 'zod';
import { linked } from '../blocks/linked.ts';
import type { Calls } from '../call.ts';
import {
  asSeen,
  deleted,
  idParams,
  inserted,
  instant,
  modified,
  optionalText,
  paging,
  requiredText,
  versioned,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { updatesOnPage } from '../live.ts';
import { msg, t } from '../messages.ts';

const liveUpdate = z.object({
  _id: z.string(),
  number: z.number().describe('Rises in the order of posting, with gaps.'),
  headline: z.string().describe('May be empty.'),
  body: z.string().describe('Sanitised HTML.'),
  text: z.string().describe('The same as plain text.'),
  linked: linked.optional(),
  authorId: z.string().nullable(),
  authorName: z.string().nullable().describe('Null once its author has left and taken the name along.'),
  postedAt: instant,
  correctedAt: instant.nullable(),
  isPinned: z.boolean().describe('It is a key event.'),
  ...versioned.shape,
});
export type LiveUpdate = z.output<typeof liveUpdate>;

const keyEvent = z.object({ _id: z.string(), title: z.string(), postedAt: instant });
export type KeyEvent = z.output<typeof keyEvent>;

const standing = z.object({
  state: z.enum(['running', 'ended', 'locked']).describe('When locked, the answer holds no updates.'),
  endedAt: instant.nullable(),
  change: z.number().describe('The last change that the answer holds. Send it as `since`.'),
});
export type Standing = z.output<typeof standing>;

const coverage = standing.extend({
  keyEvents: z.array(keyEvent).describe('Newest first.'),
  updates: z.array(liveUpdate).describe('Newest first.'),
  newerId: z.string().nullable().describe('The `update` that opens the page before this one.'),
  olderId: z.string().nullable().describe('The same for the page after it.'),
  isMissing: z.boolean().describe('The update that was asked for is not there.'),
});
export type Coverage = z.output<typeof coverage>;

const changes = standing.extend({
  updates: z.array(liveUpdate).describe('Those that were posted, corrected, pinned or unpinned.'),
  removedIds: z.array(z.string()),
  keyEvents: z.array(keyEvent).optional().describe('Present when they may have changed.'),
  hasMore: z.boolean(),
});
export type Changes = z.output<typeof changes>;

export const updateForm = z.object({
  headline: optionalText(msg('Headline'), limits.title).optional(),
  body: requiredText(msg('Update|an entry in live coverage'), limits.updateMarkup).describe(
    'HTML, with any of an article’s blocks.',
  ),
});
export type UpdateForm = z.output<typeof updateForm>;

const updateId = (name: string): z.ZodOptional<z.ZodString> => optionalText(name, limits.name).optional();
const withGift = z.object({
  gift: optionalText('gift', limits.address).optional().describe('The token of a gift link to the story.'),
});
const listQuery = paging.extend({
  after: updateId('after').describe('Only those posted after this update, oldest first.'),
});
export type UpdateQuery = z.output<typeof listQuery>;

const flag = (name: string): z.ZodBoolean =>
  z.boolean({ error: () => t('{name} must be true or false', { name }) });
const notAChange = { error: () => t('since must be the `change` of an earlier answer') };

export const liveCalls = {
  'GET /approvedArticles/:id/updates': {
    summary: "A live story's updates, newest first; none for those to whom its text is locked",
    access: 'anyone',
    params: idParams,
    query: listQuery.extend(withGift.shape),
    answer: liveUpdate,
    paged: true,
    // Only an answer that is not in memory waits its turn.
    skipsQueue: true,
  },
  'POST /approvedArticles/:id/updates': {
    summary: 'Post an update. 409 unless the coverage is running',
    access: 'updates.post',
    creates: true,
    params: idParams,
    body: updateForm,
    answer: inserted,
  },
  'GET /approvedArticles/:id/coverage': {
    summary: `A story's key events and ${updatesOnPage} of its updates, as its page shows them`,
    access: 'anyone',
    params: idParams,
    query: withGift.extend({ update: updateId('update').describe('An update that the page must hold.') }),
    answer: coverage,
  },
  'GET /approvedArticles/:id/coverage/changes': {
    summary: "What has happened to a story's updates, corrections and removals included",
    access: 'anyone',
    params: idParams,
    query: withGift.extend({
      since: z.coerce
        .number<number | string>(notAChange)
        .int(notAChange)
        .min(0, notAChange)
        .max(1_000_000_000, notAChange)
        .default(0),
    }),
    answer: changes,
  },
  'PUT /articles/:id/coverage': {
    summary:
      'Start, end or resume live coverage. Ended without any update, the story is an ordinary one again',
    access: 'articles.publish',
    params: idParams,
    body: z.object({ isRunning: flag('isRunning') }),
    answer: modified,
  },
  'PATCH /updates/:id': {
    summary: 'Correct an update, which readers are told',
    access: 'updates.edit',
    params: idParams,
    body: updateForm.extend(asSeen.shape),
    answer: modified,
  },
  'PUT /updates/:id/pin': {
    summary: 'Make an update a key event, or an ordinary one again',
    access: 'articles.review',
    params: idParams,
    body: z.object({ isPinned: flag('isPinned') }),
    answer: modified,
  },
  'DELETE /updates/:id': {
    summary: 'Remove an update',
    access: 'updates.edit',
    params: idParams,
    answer: deleted,
  },
} as const satisfies Calls;
