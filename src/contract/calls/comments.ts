import { z } from 'zod';
import type { Calls } from '../call.ts';
import { commentStatuses, commentSwitches, ratingSwitches } from '../comments.ts';
import {
  asSeen,
  deleted,
  idParams,
  instant,
  modified,
  optionalText,
  paging,
  requiredText,
  versioned,
} from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';

const comment = z.object({
  _id: z.string(),
  parentId: z.string().nullable(),
  status: z
    .enum(commentStatuses)
    .describe('One that is not shown keeps its place, empty, while it has replies.'),
  text: z.string().describe('Plain text.'),
  writerId: z.string().nullable(),
  writerName: z.string().nullable(),
  writerPhoto: z.string().nullable(),
  mark: z.enum(['author', 'staff']).nullable(),
  answersName: z.string().nullable().describe('The writer of the reply that it answers.'),
  likes: z.number(),
  isPinned: z.boolean(),
  createdAt: instant,
  editedAt: instant.nullable(),
});
export type Comment = z.output<typeof comment>;

const conversation = comment.extend({ replyCount: z.number(), replies: z.array(comment) });
export type Conversation = z.output<typeof conversation>;

const ownComment = z.object({
  _id: z.string(),
  parentId: z.string().nullable(),
  status: z.enum(commentStatuses),
  text: z.string(),
  refusalReason: z.string().nullable(),
  createdAt: instant,
  editableUntil: instant.nullable(),
});
export type OwnComment = z.output<typeof ownComment>;

const threadState = z.enum(['off', 'locked', 'open', 'closed']);
export type ThreadState = z.output<typeof threadState>;

const thread = z.object({
  path: z.string().describe('Of the story.'),
  ownerId: z.string().nullable(),
  state: threadState,
  who: z.enum(['verified', 'paying']),
  count: z.number().describe('Of shown comments and replies.'),
  conversations: z.array(conversation),
  isOneConversation: z.boolean().describe('Then the pages are those of its replies.'),
  isMissing: z.boolean().describe('The comment that was asked for is not shown.'),
  page: z.number(),
  totalPages: z.number(),
});
export type Thread = z.output<typeof thread>;

const obstacle = z.object({ code: z.string(), detail: z.string() });
export type Obstacle = z.output<typeof obstacle>;

const ownPart = z.object({
  state: threadState,
  obstacle: obstacle.nullable().describe('Why the caller cannot comment now.'),
  comments: z.array(ownComment).describe('The newest 100.'),
  likedIds: z.array(z.string()),
});
export type OwnPart = z.output<typeof ownPart>;

const text = requiredText(msg('Comment'), limits.comment);
export const commentForm = z.object({ text });
const commentId = (name: string): z.ZodString => optionalText(name, limits.name);

const firstFewRule = {
  error: (): string => t('The number of first comments must be a whole number from 1 to 20'),
};
const daysRule = {
  error: (): string => t('Days until comments close must be a whole number from 0 to 3,650'),
};

export const commentSettings = z.object({
  isOn: z.boolean(),
  who: thread.shape.who,
  approval: z.enum(['all', 'newcomers', 'none']).describe('Whose comments wait for a moderator.'),
  firstFew: z.int(firstFewRule).min(1, firstFewRule).max(20, firstFewRule),
  closeAfterDays: z.int(daysRule).min(0, daysRule).max(3650, daysRule).describe('0 for never.'),
  listedWords: z
    .array(requiredText(msg('A listed word'), limits.name))
    .max(limits.listedWords, {
      error: () => t('At most {most, number} words can be listed', { most: limits.listedWords }),
    })
    .describe('Words and phrases that hold a comment.'),
});
export type CommentSettings = z.output<typeof commentSettings>;

export const commentSettingsForm = commentSettings.extend({ showsRatings: z.boolean() });

export const storySwitches = z.object({ comments: z.enum(commentSwitches), ratings: z.enum(ratingSwitches) });
export type StorySwitches = z.output<typeof storySwitches>;

const replyChoice = z.object({ wantsReplies: z.boolean() });

export const commentCalls = {
  'GET /approvedArticles/:id/comments': {
    summary:
      'Comments with their first replies, the pinned one and then the newest first; with `parentId`, its replies, oldest first. None where the article is locked or comments are off',
    access: 'anyone',
    params: idParams,
    query: paging.extend({ parentId: commentId('parentId').optional() }),
    answer: conversation,
    paged: true,
  },
  'GET /approvedArticles/:id/thread': {
    summary:
      'A page of comments as the article shows it; with `comment`, the conversation that holds that one',
    access: 'anyone',
    params: idParams,
    query: z.object({
      page: paging.shape.page.unwrap().optional(),
      comment: commentId('comment').optional(),
    }),
    answer: thread,
  },
  'GET /approvedArticles/:id/responses': {
    summary: 'Whether an article shows comments, and whether it takes ratings',
    access: 'anyone',
    params: idParams,
    answer: z.object({ hasComments: z.boolean(), hasRatings: z.boolean(), ratingsFollowSite: z.boolean() }),
  },
  'GET /approvedArticles/:id/myComments': {
    summary: "The caller's comments on an article in any state, their likes, and whether they may comment",
    access: 'account.use',
    params: idParams,
    answer: ownPart,
  },
  'POST /approvedArticles/:id/comments': {
    summary: 'Comment, or reply to `parentId`. It may be held for a moderator',
    access: 'account.use',
    creates: true,
    params: idParams,
    body: commentForm.extend({ parentId: commentId('parentId').nullish() }),
    answer: ownComment.extend({ insertedId: z.string() }),
  },
  'PATCH /comments/:id': {
    summary: "Change the caller's comment, within 15 minutes of posting it. It may be held again",
    access: 'account.use',
    params: idParams,
    body: commentForm,
    answer: ownComment,
  },
  'DELETE /comments/:id': {
    summary: "Delete the caller's comment. Replies to it stay",
    access: 'account.use',
    params: idParams,
    answer: deleted,
  },
  'PUT /comments/:id/like': {
    summary: 'Like a comment, or take that back',
    access: 'account.use',
    params: idParams,
    body: z.object({ isLiked: z.boolean() }),
    answer: z.object({ likes: z.number() }),
  },
  'PUT /comments/:id/pin': {
    summary: 'Pin a comment above its thread in place of any other, or unpin it',
    access: 'comments.pin',
    params: idParams,
    body: z.object({ isPinned: z.boolean() }),
    answer: modified,
  },
  'GET /articles/:id/switches': {
    summary: 'Whether a story takes comments and ratings, and what the site does',
    access: 'comments.switch',
    params: idParams,
    answer: storySwitches.extend({ siteHasComments: z.boolean(), siteHasRatings: z.boolean() }),
  },
  'PATCH /articles/:id/switches': {
    summary: 'Switch comments or ratings for an article, or for a draft that is not yet one',
    access: 'comments.switch',
    params: idParams,
    body: storySwitches.partial(),
    answer: modified,
  },
  'GET /site/comments': {
    summary: 'The settings for comments and ratings',
    access: 'settings.edit',
    answer: commentSettingsForm.extend(versioned.shape),
  },
  'PATCH /site/comments': {
    summary: 'Change them; what is left out stays',
    access: 'settings.edit',
    body: commentSettingsForm.partial().extend(asSeen.shape),
    answer: commentSettingsForm.extend(versioned.shape),
  },
  'GET /me/replies': {
    summary: 'Whether the caller hears of replies to their comments',
    access: 'account.use',
    answer: replyChoice.extend({ hasCommented: z.boolean() }),
  },
  'PUT /me/replies': {
    summary: 'Turn news of replies on or off',
    access: 'account.use',
    body: replyChoice,
    answer: modified,
  },
} as const satisfies Calls;
