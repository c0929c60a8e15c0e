import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, instant, modified, paging, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { t } from '../messages.ts';
import { notificationKinds } from '../notifications.ts';
import { earlierText } from './drafts.ts';

const notification = z.object({
  _id: z.string().describe('Ids sort in the order of their events.'),
  kind: z.enum(notificationKinds),
  articleId: z.string().describe('Empty when it is about a draft.'),
  draftId: z.string().optional(),
  headline: z.string(),
  text: z.string().describe('The opening of the note or reason, if there is one.'),
  path: z.string().describe('The page of this site that it leads to.'),
  at: instant,
  isRead: z.boolean(),
});
export type Notification = z.output<typeof notification>;

const unread = z.object({ count: z.number(), newest: notification.nullable() });
export type Unread = z.output<typeof unread>;

const mailChoice = z.object({ wantsMail: z.boolean({ error: () => t('wantsMail must be true or false') }) });

export const notificationCalls = {
  'GET /notifications': {
    summary: "The caller's notifications, newest first",
    access: 'account.use',
    query: paging,
    answer: notification,
    paged: true,
  },
  'GET /notifications/unread': {
    summary: 'How many are unread, and the newest of those',
    access: 'account.use',
    answer: unread,
  },
  'PATCH /notifications': {
    summary: 'Mark as read the notification `upTo` and all before it',
    access: 'account.use',
    body: z.object({ upTo: requiredText('upTo', limits.name) }),
    answer: modified,
  },
  'PATCH /notifications/:id': {
    summary: 'Mark one notification as read',
    access: 'account.use',
    params: idParams,
    answer: modified,
  },
  'GET /myArticles/:id/changes': {
    summary: "What the desk last changed in one's own article, for as long as that notification is kept",
    access: 'articles.write',
    params: idParams,
    answer: z.object({
      before: earlierText,
      after: earlierText,
      editorName: z.string().nullable(),
      at: instant,
    }),
  },
  'GET /me/mail': {
    summary: 'Whether notifications also come by mail',
    access: 'account.use',
    answer: mailChoice,
  },
  'PUT /me/mail': {
    summary: 'Turn notifications by mail on or off',
    access: 'account.use',
    body: mailChoice,
    answer: modified,
  },
} as const satisfies Calls;
