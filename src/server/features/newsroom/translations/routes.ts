import type { translationCalls } from '#contract/calls/translations.ts';
import { setAccess } from '#server/features/newsroom/articles/access.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { markUpToDate } from './mark-up-to-date.ts';
import { readLanguageTerms } from './read-language-terms.ts';
import { listOutdated, ownArticle, readOriginal, readTranslations } from './read-translations.ts';
import { setLanguage } from './set-language.ts';

export function translationRoutes({ db }: Platform): Handlers<typeof translationCalls> {
  return {
    'GET /originals/:id': ({ params, account }) => readOriginal(db, params.id, account),

    'GET /articles/:id/translations': ({ params, account }) => readTranslations(db, params.id, account),

    async 'PUT /articles/:id/original'({ params: { id }, body, account, act }) {
      const terms = await readLanguageTerms(db, body, await ownArticle(db, id, account), account);
      return inTransaction(db, async (tx) => {
        const isChanged = await setLanguage(tx, id, terms, act);
        await setAccess(tx, id, terms.access, act);
        return { modifiedCount: Number(isChanged) };
      });
    },

    async 'PUT /articles/:id/upToDate'({ params: { id }, body, account, act }) {
      await ownArticle(db, id, account);
      const isChanged = await inTransaction(db, (tx) => markUpToDate(tx, id, body.seenCount, act));
      return { modifiedCount: Number(isChanged) };
    },

    'GET /outdatedTranslations': ({ query }) => listOutdated(db, query),
  };
}
