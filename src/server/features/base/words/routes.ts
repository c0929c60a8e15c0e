import type { wordCalls } from '#contract/calls/words.ts';
import { requireOffered } from '#server/features/base/site/require-offered.ts';
import { readSettings, type SiteSettings } from '#server/features/base/site/site-settings.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { findWords, withVersion } from './list-words.ts';
import { reword } from './reword.ts';

/** The names belong to features above this one. */
export function wordRoutes(
  { db, languages }: Platform,
  readNames: (settings: SiteSettings) => Promise<string[]>,
): Handlers<typeof wordCalls> {
  return {
    async 'GET /words'({ query }) {
      const settings = await readSettings(db);
      const { language = settings.language, page, limit } = query;
      requireOffered(settings, language);
      const words = findWords(
        settings,
        language,
        query,
        query.kind === 'name' ? await readNames(settings) : [],
      );
      return {
        items: words.slice((page - 1) * limit, page * limit).map(withVersion),
        total: words.length,
      };
    },

    async 'PUT /words'({ body: { seenVersion, ...word }, act }) {
      const isChanged = await reword(db, word, seenVersion, act);
      await languages.refresh();
      return { modifiedCount: Number(isChanged), version: withVersion(word).version };
    },
  };
}
