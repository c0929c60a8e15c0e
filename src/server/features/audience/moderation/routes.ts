import type { moderationCalls } from '#contract/calls/moderation.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import type { Platform } from '#server/platform/platform.ts';
import { decide, refuseOwnComment, sweep } from './decide.ts';
import { listRestricted, takeMeasure } from './measures.ts';
import { countWaiting } from './queue-order.ts';
import { readContext } from './read-context.ts';
import { readQueue } from './read-queue.ts';
import { reportComment } from './reports.ts';

export function moderationRoutes(platform: Platform): Handlers<typeof moderationCalls> {
  const { db } = platform;
  return {
    async 'PUT /comments/:id/report'({ params, body, account, act }) {
      await reportComment(platform, params.id, body, account, act);
      return { success: true };
    },

    'GET /moderation': ({ query, now }) => readQueue(db, query, now),

    'GET /moderation/counts': ({ now }) => countWaiting(db, now),

    'GET /moderation/:id/context': ({ params, now }) => readContext(db, params.id, now),

    async 'PATCH /moderation/:id'({ params, body, account, act }) {
      await refuseOwnComment(db, params.id, account);
      return { modifiedCount: Number(await decide(db, params.id, body, act)) };
    },

    'POST /moderation/sweep': async ({ body, act }) => ({ modifiedCount: await sweep(db, body, act) }),

    'GET /commenters': ({ query, now }) => listRestricted(db, query, now),

    'POST /commenters/:id/measures': ({ params, body, act }) =>
      inTransaction(db, async (tx) => {
        const insertedId = await takeMeasure(tx, params.id, body, act);
        return keepAnswer(tx, act, 'POST /commenters/:id/measures', { insertedId });
      }),
  };
}
