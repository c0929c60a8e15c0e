import type { savedCalls } from '#contract/calls/saved.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { hasSaved, listSaved, saveArticle, unsaveArticle } from './saved-articles.ts';

export function savedRoutes({ db }: Platform): Handlers<typeof savedCalls> {
  return {
    'GET /savedArticles': ({ account, query }) => listSaved(db, account.id, query),

    async 'GET /savedArticles/:id'({ account, params }) {
      return { isSaved: await hasSaved(db, account.id, params.id) };
    },

    async 'PUT /savedArticles/:id'({ account, params, act }) {
      await saveArticle(db, account.id, params.id, act.at);
      return { isSaved: true };
    },

    async 'DELETE /savedArticles/:id'({ account, params }) {
      await unsaveArticle(db, account.id, params.id);
      return { isSaved: false };
    },
  };
}
