import type { notificationCalls } from '#contract/calls/notifications.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { listNotifications, markRead } from './inbox.ts';

export function notificationRoutes({ db }: Platform): Handlers<typeof notificationCalls> {
  return {
    'GET /notifications': ({ account, query }) => listNotifications(db, account, query),

    async 'GET /notifications/unread'({ account }) {
      const { items, total } = await listNotifications(db, account, { isUnread: true, page: 1, limit: 1 });
      return { count: total, newest: items[0] ?? null };
    },

    async 'PATCH /notifications'({ account, body, act }) {
      return { modifiedCount: await markRead(db, account.id, body, act.at) };
    },

    async 'PATCH /notifications/:id'({ account, params, act }) {
      const own = db.selectFrom('notifications').select('id').where('userId', '=', account.id);
      if (!(await own.where('id', '=', params.id).executeTakeFirst())) throw notFound('notification');
      return { modifiedCount: await markRead(db, account.id, params, act.at) };
    },

    async 'GET /me/mail'({ account }) {
      const user = db.selectFrom('users').select('wantsMail').where('id', '=', account.id);
      return { wantsMail: (await user.executeTakeFirstOrThrow()).wantsMail === 1 };
    },

    async 'PUT /me/mail'({ account, body }) {
      const wantsMail = body.wantsMail ? 1 : 0;
      const { numUpdatedRows } = await db
        .updateTable('users')
        .set({ wantsMail })
        .where('id', '=', account.id)
        .where('wantsMail', '!=', wantsMail)
        .executeTakeFirst();
      return { modifiedCount: Number(numUpdatedRows) };
    },
  };
}
