import type { searchCalls } from '#contract/calls/search.ts';
import { showsList } from '#server/features/newsroom/articles/shown-cards.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { findArticles, suggestArticles } from './find-articles.ts';

export function searchRoutes({ db }: Platform): Handlers<typeof searchCalls> {
  return {
    async 'GET /search'({ query, viewer, shows }) {
      const page = await findArticles(db, query, viewer);
      showsList(shows, page.items);
      return page;
    },

    'GET /search/suggestions': async ({ query, shows }) =>
      showsList(shows, await suggestArticles(db, query.q)),
  };
}
