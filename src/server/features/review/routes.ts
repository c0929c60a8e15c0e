import type { reviewCalls } from '#contract/calls/review.ts';
import { deleteArticle } from '#server/features/articles/delete-article.ts';
import { readManuscript } from '#server/features/articles/read-articles.ts';
import { clearPagesOf } from '#server/features/articles/show-version.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { approve, decline } from './decide.ts';
import { listForDesk } from './desk-list.ts';
import { feature, setPremium, unfeature } from './marks.ts';

export function reviewRoutes(platform: Platform): Handlers<typeof reviewCalls> {
  const { db, pageCache } = platform;

  async function change(
    id: string,
    write: (tx: Database) => Promise<void>,
  ): Promise<{ modifiedCount: number }> {
    await db.transaction().execute(write);
    clearPagesOf(pageCache, id);
    return { modifiedCount: 1 };
  }

  return {
    'GET /articles': ({ query }) => listForDesk(db, query),
    'GET /articles/:id': ({ params: { id }, account }) => readManuscript(db, id, account),
    'PATCH /approveArticles/:id': ({ params: { id }, body, act }) =>
      change(id, (tx) => approve(tx, { id, version: body?.version }, act)),
    'PATCH /declineArticles/:id': ({ params: { id }, body: { version, declineReason }, act }) =>
      change(id, (tx) => decline(tx, { id, version }, declineReason, act)),
    'PATCH /makePremium/:id': ({ params: { id }, act }) => change(id, (tx) => setPremium(tx, id, true, act)),
    'PATCH /removePremium/:id': ({ params: { id }, act }) =>
      change(id, (tx) => setPremium(tx, id, false, act)),
    'PUT /featuredArticles/:id': ({ params: { id }, act }) => change(id, (tx) => feature(tx, id, act)),
    'DELETE /featuredArticles/:id': ({ params: { id }, act }) => change(id, (tx) => unfeature(tx, id, act)),
    'DELETE /articles/:id': ({ params: { id }, act }) => deleteArticle(platform, id, 'desk', act),
  };
}
