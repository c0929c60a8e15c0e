import type { freeReadCalls } from '#contract/calls/free-reads.ts';
import { requireLive } from '#server/features/newsroom/articles/read-articles.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { freeReadOf, spendFreeRead } from './spend-free-read.ts';

export function freeReadRoutes({ db }: Platform): Handlers<typeof freeReadCalls> {
  return {
    async 'GET /approvedArticles/:id/freeRead'({ params, account, now }) {
      await requireLive(db, params.id);
      return freeReadOf(db, account.id, params.id, now);
    },

    'POST /approvedArticles/:id/freeRead': ({ params, account, act }) =>
      spendFreeRead(db, account, params.id, act.at),
  };
}
