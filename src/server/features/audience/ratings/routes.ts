import type { Page } from '#contract/call.ts';
import type { feedbackCalls, Opinion } from '#contract/calls/ratings.ts';
import { readArticle, requireLive } from '#server/features/newsroom/articles/read-articles.ts';
import { readPage } from '#server/platform/database/queries.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import type { Handlers, Reading } from '#server/platform/http/handlers.ts';
import { crowd, type FloodLimit, type RateLimit } from '#server/platform/http/rate-limits.ts';
import { passNeeded, viewerOf } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { approvedOpinions, opinionsToModerate, ownOpinion, ratingsOf, thePaper } from './read-ratings.ts';
import { addShares, sharesOf } from './shares.ts';
import { deleteOpinion, giveOpinion, type GivenOpinion, moderateOpinion } from './write-ratings.ts';

const opinionsGiven: RateLimit = { what: 'reviews', most: 30, minutes: 60 };
const sharesOfOneArticle: FloodLimit = { what: 'shares', most: 5, mostFromNetwork: crowd / 10, minutes: 60 };

export function feedbackRoutes({ db, rateLimiter }: Platform): Handlers<typeof feedbackCalls> {
  async function give(given: GivenOpinion, now: Date): Promise<{ opinion: Opinion | null }> {
    await rateLimiter.spend(opinionsGiven, given.userId);
    await giveOpinion(db, given, now);

    return ownOpinion(db, given.userId, given.subject);
  }

  return {
    async 'GET /feedback'({ query, shows }) {
      const all = approvedOpinions(db, thePaper);
      const found = query.reader ? all.where('userId', '=', query.reader) : all;
      return showsOpinions(shows, thePaper, await readPage(found, query));
    },

    'GET /myFeedback': ({ account }) => ownOpinion(db, account.id, thePaper),

    'PUT /myFeedback': ({ account, body, act }) =>
      give({ ...body, userId: account.id, subject: thePaper }, act.at),

    async 'GET /approvedArticles/:id/reviews'({ params: { id }, query, shows }) {
      await requireLive(db, id);
      return showsOpinions(shows, id, await readPage(approvedOpinions(db, id), query));
    },

    async 'GET /approvedArticles/:id/reception'({ params: { id }, shows }) {
      await requireLive(db, id);
      shows(`reception:${id}`);
      return { ...(await ratingsOf(db, id)), shares: await sharesOf(db, id) };
    },

    async 'GET /approvedArticles/:id/myReview'({ params: { id }, account }) {
      await requireLive(db, id);
      return ownOpinion(db, account.id, id);
    },

    async 'PUT /approvedArticles/:id/myReview'({ params: { id }, account, body, act }) {
      if ((await readArticle(db, id, viewerOf(account))).locked) throw passNeeded();
      return give({ ...body, userId: account.id, subject: id }, act.at);
    },

    async 'POST /approvedArticles/:id/shares'({ params: { id }, body, request, act }) {
      await requireLive(db, id);
      if (rateLimiter.isWorthCounting(sharesOfOneArticle, request, id)) {
        await inTransaction(db, async (tx) => {
          await addShares(tx, id, body.channel, 1);
          await record(tx, act, 'article.shared', id);
        });
      }
      return { shares: await sharesOf(db, id) };
    },

    'GET /opinions': ({ query }) => readPage(opinionsToModerate(db, query), query),

    async 'PATCH /opinions/:id'({ params, body, act }) {
      await moderateOpinion(db, params.id, body, act);
      return { modifiedCount: 1 };
    },

    async 'DELETE /opinions/:id'({ params, account, act }) {
      await deleteOpinion(db, params.id, account, act);
      return { deletedCount: 1 };
    },
  };
}

function showsOpinions(shows: Reading['shows'], subject: string, page: Page<Opinion>): Page<Opinion> {
  shows(`reception:${subject}`, ...page.items.map(({ readerId }) => `person:${readerId}` as const));
  return page;
}
