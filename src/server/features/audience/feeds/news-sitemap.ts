import { readSettings } from '#server/features/base/site/site-settings.ts';
import { liveArticles, liveCards, newestFirst } from '#server/features/newsroom/articles/read-articles.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { FeedContext } from './feed-context.ts';
import type { Sitemap } from './split-sitemap.ts';
import { element } from './xml.ts';

/** Google News takes the articles of the last two days, and at most 1,000 in a file. */
export async function newsSitemap({ db, publicUrl, now, shows }: FeedContext): Promise<Sitemap> {
  shows('articles');
  const recent = liveArticles(db).where('postedAt', '>', instantAfter(now, -2 * day));
  const { name } = await readSettings(db);
  return {
    stem: `${publicUrl}/news-sitemap`,
    namespaces: { 'xmlns:news': 'http://www.google.com/schemas/sitemap-news/0.9' },
    total: await countRows(recent),
    urlsInPart: 1_000,
    async urls(offset, limit) {
      const cards = await liveCards(db, await newestFirst(recent).offset(offset).limit(limit).execute());
      return cards.map(({ path, postedDate, articleTitle, language }) =>
        element('url', [
          element('loc', publicUrl + path),
          element('news:news', [
            element('news:publication', [
              element('news:name', name),
              element('news:language', newsCodeOf(language)),
            ]),
            element('news:publication_date', postedDate),
            element('news:title', articleTitle),
          ]),
        ]),
      );
    },
  };
}

/** Google News takes a bare language, except for the two scripts of Chinese. */
function newsCodeOf(tag: string): string {
  const { language, script } = new Intl.Locale(tag).maximize();
  if (language !== 'zh') return language;
  // verbatim: Google's codes
  return script === 'Hant' ? 'zh-tw' : 'zh-cn';
}
