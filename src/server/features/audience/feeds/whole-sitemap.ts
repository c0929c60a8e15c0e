import {
  type Addressed,
  articlePath,
  authorPath,
  correctionsPath,
  guestPath,
  lettersPath,
  publisherPath,
  sitePagePath,
  tagPath,
} from '#contract/addresses.ts';
import { editionArchivePath, editionPath } from '#contract/editions.ts';
import { offeredLanguages, pathInLanguage } from '#contract/language-tags.ts';
import { archivedEditions } from '#server/features/audience/editions/past-editions.ts';
import { publishedLetters } from '#server/features/audience/reader-letters/read-letters.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { liveCounts } from '#server/features/newsroom/articles/article-counts.ts';
import { modifiedDateOf } from '#server/features/newsroom/articles/date-change.ts';
import { hasCorrections } from '#server/features/newsroom/articles/list-corrections.ts';
import { hasLiveByline } from '#server/features/newsroom/articles/named-people.ts';
import { liveArticles } from '#server/features/newsroom/articles/read-articles.ts';
import { publicPages } from '#server/features/newsroom/pages/pages.ts';
import { seekPage, totalOf } from '#server/platform/database/counted-list.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { FeedContext } from './feed-context.ts';
import type { Sitemap } from './split-sitemap.ts';
import { element, type Xml } from './xml.ts';

/** Articles come first and oldest first, so that a new one changes only the last part. */
export async function wholeSitemap(context: FeedContext): Promise<Sitemap> {
  const { db, publicUrl, shows } = context;
  shows('articles');
  const articleCount = await totalOf(liveCounts(db));
  const others = await otherPaths(context);
  return {
    stem: `${publicUrl}/sitemap`,
    total: articleCount + others.length,
    // The protocol allows 50,000, but readers wait while a part is made.
    urlsInPart: 5_000,
    async urls(offset, limit) {
      const articles = await articleUrls(context, offset, limit);
      const rest = others.slice(Math.max(0, offset - articleCount)).slice(0, limit - articles.length);
      return [...articles, ...rest.map((path) => element('url', element('loc', publicUrl + path)))];
    },
  };
}

async function articleUrls({ db, publicUrl }: FeedContext, offset: number, limit: number): Promise<Xml[]> {
  const rows = liveArticles(db).select(['slug', 'postedAt', 'modifiedAt']);
  const { items } = await seekPage(
    { rows, counts: liveCounts(db), time: 'postedAt', direction: 'asc' },
    { page: offset / limit + 1, limit },
  );
  return items.map((article) =>
    element('url', [
      element('loc', publicUrl + articlePath(article)),
      element('lastmod', modifiedDateOf(article)),
    ]),
  );
}

/** A publisher, tag or author with nothing to read is left out. */
async function otherPaths({ db, shows }: FeedContext): Promise<string[]> {
  const live = liveArticles(db);
  const publishers = await db
    .selectFrom('publishers')
    .select(['id', 'slug'])
    .where((eb) => eb.exists(live.where('publisherId', '=', eb.ref('publishers.id'))))
    .orderBy('id')
    .execute();
  const [authors, guests] = [await published(db, 'users'), await published(db, 'guests')];
  for (const { id } of [...authors, ...guests]) shows(`person:${id}`);
  const tagPaths: string[] = [];
  const site = await readSettings(db);
  const { tags, lettersPage } = site;
  shows('letters');
  const hasLetters = lettersPage !== 'off' && (await publishedLetters(db).limit(1).execute()).length > 0;
  for (const { value } of tags) {
    const tagged = db.selectFrom('articleTags').select('tag').where('tag', '=', value).limit(1);
    if (await tagged.executeTakeFirst()) tagPaths.push(tagPath(value));
  }
  shows('editions');
  const editions = await archivedEditions(db).select('editions.id').orderBy('editions.id').execute();
  const inEachLanguage = (paths: string[]): string[] =>
    offeredLanguages(site).flatMap((tag) => paths.map((path) => pathInLanguage(site, tag, path)));
  return [
    ...inEachLanguage(['/', '/allArticles']),
    ...((await hasCorrections(db)) ? [correctionsPath] : []),
    ...(hasLetters ? [lettersPath] : []),
    ...(await publicPages(db).select('slug').orderBy('slug').execute()).map(({ slug }) => sitePagePath(slug)),
    ...publishers.map(publisherPath),
    ...inEachLanguage(tagPaths),
    ...authors.map(authorPath),
    ...guests.map(guestPath),
    ...(editions.length > 0 ? [editionArchivePath()] : []),
    ...editions.map(({ id }) => editionPath(id)),
  ];
}

function published(db: Database, table: 'users' | 'guests'): Promise<Addressed[]> {
  return db.selectFrom(table).select(['id', 'slug']).where(hasLiveByline(table)).orderBy('id').execute();
}
