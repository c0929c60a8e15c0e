import type { marginCommentCalls } from '#contract/calls/margin-comments.ts';
import { msg } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';
import { lockMargin, lockMarginOfThread, marginOf } from './margin-of.ts';
import { ownComment, readThreads } from './read-threads.ts';
import { addComment, deleteComment, moveAnchors, setResolved } from './write-comments.ts';

const marginWrites: RateLimit = {
  name: 'margin-comments',
  refusal: msg('Too many margin comments'),
  most: 120,
  minutes: 60,
};

export function marginCommentRoutes({ db, rateLimiter }: Platform): Handlers<typeof marginCommentCalls> {
  async function spend(account: Account): Promise<void> {
    if (!can(account, 'limits.skip')) await rateLimiter.spend(marginWrites, account.id);
  }

  return {
    async 'GET /stories/:kind/:id/marginComments'({ params, account }) {
      return readThreads(db, await marginOf(db, params, account));
    },

    async 'POST /stories/:kind/:id/marginComments'({ params, body, account, act }) {
      await spend(account);
      return inTransaction(db, async (tx) => {
        const insertedId = await addComment(tx, await lockMargin(tx, params, account), body, act);
        return keepAnswer(tx, act, 'POST /stories/:kind/:id/marginComments', { insertedId });
      });
    },

    async 'PATCH /stories/:kind/:id/marginComments'({ params, body, account }) {
      await spend(account);
      return inTransaction(db, async (tx) => ({
        modifiedCount: await moveAnchors(tx, await lockMargin(tx, params, account), body.anchors),
      }));
    },

    async 'POST /marginComments/:id/replies'({ params: { id }, body: { text }, account, act }) {
      await spend(account);
      return inTransaction(db, async (tx) => {
        const story = await lockMarginOfThread(tx, id, account);
        const insertedId = await addComment(tx, story, { text, threadId: id }, act);
        return keepAnswer(tx, act, 'POST /marginComments/:id/replies', { insertedId });
      });
    },

    'PATCH /marginComments/:id'({ params: { id }, body, account, act }) {
      return inTransaction(db, async (tx) => {
        await lockMarginOfThread(tx, id, account);
        return { modifiedCount: Number(await setResolved(tx, id, body.isResolved, act)) };
      });
    },

    'DELETE /marginComments/:id'({ params: { id }, account, act }) {
      return inTransaction(db, async (tx) => {
        const own = await ownComment(tx, id, account);
        const story = await lockMarginOfThread(tx, own.threadId ?? id, account);
        return { deletedCount: await deleteComment(tx, story, id, act) };
      });
    },
  };
}
