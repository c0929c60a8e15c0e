import { createHash } from 'node:crypto';
import { feedPath } from '#contract/addresses.ts';
import type { ArticleDetails } from '#contract/calls/articles.ts';
import { currentLanguage } from '#contract/language.ts';
import { currentPrefix, prefixed } from '#contract/language-prefix.ts';
import { localName } from '#contract/local-name.ts';
import type { Tag } from '#contract/tags.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { articleFor } from '#server/features/newsroom/articles/article-answers.ts';
import { liveInOrderOf, wholeRows } from '#server/features/newsroom/articles/article-rows.ts';
import { correctionsOf } from '#server/features/newsroom/articles/corrections.ts';
import { eachStoryOnce } from '#server/features/newsroom/articles/each-story-once.ts';
import { withLinked } from '#server/features/newsroom/articles/look-up-linked.ts';
import { showsEach } from '#server/features/newsroom/articles/shown-cards.ts';
import { enclosuresOf } from './enclosures.ts';
import { entryHtml } from './entry-html.ts';
import type { FeedContext } from './feed-context.ts';
import type { FeedSubject } from './feed-subjects.ts';
import { element, type Xml, xmlDocument } from './xml.ts';

interface Entry {
  article: ArticleDetails;
  updatedAt: string;
}

const entriesInFeed = 20;
/** Atom wants a date even of an empty feed, and one that moved would defeat the ETag. */
const never = new Date(0).toISOString();

/** Atom, because RSS leaves readers to guess whether a `<` in a title is text or markup. */
export async function atomFeed(context: FeedContext, subject: FeedSubject): Promise<string> {
  const { db, publicUrl } = context;
  const site = await readSettings(db);
  const icon = site.icon ?? site.logo;
  const entries = await newestEntries(context, subject);
  const feed = [
    element('id', lastingId(`${publicUrl}${currentPrefix() ?? ''} ${subject.key}`)),
    element('title', subject.name ? `${subject.name} | ${site.name}` : site.name),
    site.tagline && element('subtitle', localName(site.tagline)),
    element('updated', latest(entries.map(({ updatedAt }) => updatedAt))),
    link('alternate', 'text/html', publicUrl + prefixed(subject.path)),
    link('self', 'application/atom+xml', publicUrl + prefixed(feedPath(subject.path))),
    icon && element('icon', new URL(icon, publicUrl).href),
    ...entries.map((entry) => entryElement(entry, site.tags, publicUrl)),
  ];
  return xmlDocument(
    element('feed', feed, { xmlns: 'http://www.w3.org/2005/Atom', 'xml:lang': currentLanguage().tag }),
  );
}

async function newestEntries({ db, shows }: FeedContext, subject: FeedSubject): Promise<Entry[]> {
  const listed = await eachStoryOnce(db, subject.newestFirst, subject.idColumn);
  const found = await listed.limit(entriesInFeed).execute();
  shows('articles');
  return Promise.all(
    (await liveInOrderOf(wholeRows(db, 'shownVersion'), found)).map(async (row) => {
      const corrections = await correctionsOf(db, row.id);
      const article = await withLinked(db, articleFor(row, { audience: 'visitor' }, corrections));
      showsEach(shows, [article]);
      const changes = [article.modifiedDate, ...article.corrections.map(({ at }) => at)];
      return { article, updatedAt: latest(changes) };
    }),
  );
}

function entryElement({ article, updatedAt }: Entry, tags: Tag[], publicUrl: string): Xml {
  const address = publicUrl + article.path;
  const authors = article.bylines.length > 0 ? article.bylines : [{ name: article.authorName }];
  return element(
    'entry',
    [
      element('id', lastingId(article._id)),
      element('title', article.articleTitle),
      link('alternate', 'text/html', address),
      ...enclosuresOf(article.articleBody, publicUrl),
      element('published', article.postedDate),
      element('updated', updatedAt),
      ...authors.map(({ name }) => element('author', element('name', name))),
      ...tags
        .filter(({ value }) => article.articleTags.includes(value))
        .map(({ value, label }) => element('category', null, { term: value, label: localName(label) })),
      article.standfirst && element('summary', article.standfirst),
      element('content', entryHtml(article, address), { type: 'html' }),
    ],
    article.language === currentLanguage().tag ? {} : { 'xml:lang': article.language },
  );
}

function link(rel: string, type: string, href: string): Xml {
  return element('link', null, { rel, type, href });
}

function latest(instants: string[]): string {
  return instants.reduce((a, b) => (a > b ? a : b), never);
}

/** A name-based UUID (RFC 9562, version 8). Were an id to change, readers would show the article anew. */
function lastingId(name: string): string {
  const digest = createHash('sha256').update(name).digest('hex');
  return digest.replace(/^(.{8})(.{4}).(.{3}).(.{3})(.{12}).*/, 'urn:uuid:$1-$2-8$3-8$4-$5');
}
