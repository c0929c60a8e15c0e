import type { ArticleCard, articleCalls } from '#contract/calls/articles.ts';
import { can } from '#contract/permissions.ts';
import { userNamedBy } from '#server/features/accounts/users.ts';
import { idBehind } from '#server/features/addresses/slugs.ts';
import { viewCounting } from '#server/features/analytics/count-view.ts';
import { closeDraftOfEdit, submitOnce } from '#server/features/drafts/submit-draft.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers, Reading } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Identify } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { moveToBin, restoreFromBin } from './bin.ts';
import { discardEdit } from './discard-edit.ts';
import { editArticle } from './edit-article.ts';
import { listArticles, listManuscripts, listPremiumArticles, readArticle } from './read-articles.ts';
import { featuredArticles, relatedArticles, trendingArticles } from './selections.ts';
import { submitArticle } from './submit-article.ts';
import type { ViewCounter } from './view-counter.ts';

const submissions: RateLimit = { what: 'submissions and edits', most: 120, minutes: 60 };

export function articleRoutes(
  platform: Platform,
  views: ViewCounter,
  identify: Identify,
): Handlers<typeof articleCalls> {
  const { db, rateLimiter } = platform;
  return {
    async 'GET /approvedArticles'({ query, shows }) {
      const page = await listArticles(db, query);
      showsList(shows, page.items);
      return page;
    },

    async 'GET /approvedArticles/:id'({ params, viewer, shows }) {
      const article = await readArticle(db, await idBehind(db, 'articles', params.id), viewer);
      showsEach(shows, [article]);
      return { ...article, views: article.views + views.unwritten(article._id) };
    },

    'PATCH /approvedArticles/:id/view': viewCounting(platform, views, identify),

    // Not a list that a new article must join at once, or every approval would clear every article's page.
    'GET /approvedArticles/:id/related': async ({ params, shows }) =>
      showsEach(shows, await relatedArticles(platform, params.id)),

    async 'GET /premiumArticles'({ query, shows }) {
      const page = await listPremiumArticles(db, query);
      showsList(shows, page.items);
      return page;
    },

    'GET /trendingArticles': async ({ now, shows }) => showsList(shows, await trendingArticles(db, now)),

    'GET /featuredArticles': async ({ shows }) => showsList(shows, await featuredArticles(db)),

    async 'POST /articles'({ body, account, act }) {
      if (!can(account, 'limits.skip')) await rateLimiter.spend(submissions, account.id);
      return submitOnce(db, body, account.id, () => submitArticle(db, body, account, act));
    },

    async 'GET /myArticles'({ query, account, now }) {
      const author = await userNamedBy(db, query.authorEmail || account.email, account, now);
      return listManuscripts(db, author._id, account, query);
    },

    async 'PATCH /myArticles/:id'({ params, body, account, act }) {
      if (!can(account, 'limits.skip')) await rateLimiter.spend(submissions, account.id);
      const answer = await editArticle(db, params.id, body, account, act);
      await closeDraftOfEdit(db, body, params.id, act);
      return answer;
    },

    async 'DELETE /myArticles/:id'({ params: { id }, query, act }) {
      await inTransaction(db, (tx) => moveToBin(tx, { ...query, id }, 'author', act));
      return { deletedCount: 1 };
    },

    async 'DELETE /myArticles/:id/edit'({ params: { id }, query, account, act }) {
      await inTransaction(db, (tx) => discardEdit(tx, { ...query, id }, account, act));
      return { deletedCount: 1 };
    },

    async 'PATCH /restoreArticles/:id'({ params: { id }, account, act }) {
      const status = await inTransaction(db, (tx) => restoreFromBin(tx, id, account, act));
      return { modifiedCount: 1, status };
    },
  };
}

function showsEach(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  for (const { _id, authorId } of cards) shows(`article:${_id}`, `person:${authorId ?? ''}`);
  return cards;
}

export function showsList(shows: Reading['shows'], cards: ArticleCard[]): ArticleCard[] {
  shows('articles');
  return showsEach(shows, cards);
}
