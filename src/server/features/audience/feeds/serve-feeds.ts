import type { FastifyInstance } from 'fastify';
import { feedPath } from '#contract/addresses.ts';
import { currentLanguage } from '#contract/language.ts';
import { prefixed } from '#contract/language-prefix.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { callerOf } from '#server/platform/http/client.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { visitor } from '#server/platform/http/viewer.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import type { Topic } from '#server/platform/pages/page-cache.ts';
import { pageKey } from '#server/platform/pages/page-key.ts';
import { packPage, type RenderedPage } from '#server/platform/pages/rendered-page.ts';
import { sendPage } from '#server/platform/pages/send-page.ts';
import type { Platform } from '#server/platform/platform.ts';
import { atomFeed } from './atom-feed.ts';
import { changeDates } from './change-dates.ts';
import type { FeedContext } from './feed-context.ts';
import { authorSubject, guestSubject, publisherSubject, tagSubject, wholePaper } from './feed-subjects.ts';
import { newsSitemap } from './news-sitemap.ts';
import { robotsText } from './robots.ts';
import { sitemapDocument } from './split-sitemap.ts';
import { wholeSitemap } from './whole-sitemap.ts';

/** `name` is what the address holds in the place of `:name`. */
type Make = (context: FeedContext, name: string) => RenderedPage | Promise<RenderedPage>;

const sitemaps = { sitemap: wholeSitemap, 'news-sitemap': newsSitemap };
const subjects = {
  publishers: publisherSubject,
  tags: tagSubject,
  authors: authorSubject,
  readers: authorSubject,
  guests: guestSubject,
};

/** Serves what crawlers and feed readers ask for. Everyone gets a visitor's copy. */
export function serveFeeds(
  http: FastifyInstance,
  { db, clock, pageCache, settings, traffic }: Platform,
): void {
  const dated = changeDates(clock);

  function serve(route: string, make: Make): void {
    http.get<{ Params: { name?: string } }>(route, async (request, reply) => {
      const { name = '' } = request.params;
      // PostgreSQL cannot even be asked for such a name.
      if (name.includes('\0')) throw notFound('page');
      const language = currentLanguage();
      // verbatim: a key, which no page's path can be
      const key = pageKey(language, 'visitor', `feed ${route} ${name}`);
      const caller = callerOf(request, visitor);
      traffic.reads.hurry(caller, key);
      const render = await pageCache.get(key, async () => {
        const topics = new Set<Topic>(['site']);
        const shows = (...shown: Topic[]): void => shown.forEach((topic) => topics.add(topic));
        const page = await traffic.reads.pass(
          caller,
          () =>
            inLanguage(language, () =>
              make({ db, publicUrl: settings.publicUrl, now: clock.now(), shows }, name),
            ),
          key,
        );
        return { page: dated(key, page), topics, isShareable: page.status === 200 };
      });
      return sendPage(request, reply.header('vary', 'Accept-Encoding'), render, 'visitor');
    });
  }

  serve('/robots.txt', async ({ publicUrl }) =>
    file('text/plain', robotsText(publicUrl, await readSettings(db))),
  );

  for (const [stem, sitemapOf] of Object.entries(sitemaps)) {
    const make: Make = async (context, part) =>
      file('application/xml', await sitemapDocument(await sitemapOf(context), Number(part) || undefined));
    serve(`/${stem}.xml`, make);
    serve(`/${stem}-:name(^[1-9]\\d*).xml`, make);
  }

  serve('/feed.xml', async (context) =>
    file('application/atom+xml', await atomFeed(context, wholePaper(context))),
  );
  for (const [folder, subjectOf] of Object.entries(subjects)) {
    serve(`/${folder}/:name/feed.xml`, async (context, name) => {
      const subject = await subjectOf(context, name);
      return subject.path === `/${folder}/${encodeURIComponent(name)}`
        ? file('application/atom+xml', await atomFeed(context, subject))
        : packPage(301, { location: context.publicUrl + prefixed(feedPath(subject.path)) }, Buffer.alloc(0));
    });
  }
}

function file(type: string, text: string): RenderedPage {
  return packPage(200, { 'content-type': `${type}; charset=utf-8` }, Buffer.from(text));
}
