import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { siteForTest } from '../support/fixtures.ts';
import { hasSamples, samples } from '../support/real-samples.ts';
import {
  contentsOf,
  csvStories,
  ghostStories,
  oldSite,
  plainText,
  substackStories,
  wordpressStories,
  wordsIn,
} from '../support/sample-stories.ts';
import { startSite } from '../support/site.ts';

const readers = [
  [/\.xml$/, wordpressStories],
  [/\.json$/, ghostStories],
  [/substack[^/]*$/, substackStories],
  [/articles-.*\.csv$/, (path) => csvStories(path, /windows-\d+/.exec(path)?.[0])],
];
const files = hasSamples ? readdirSync(samples, { recursive: true }).sort() : [];
const exports = files.flatMap((file) =>
  readers.filter(([name]) => name.test(file)).map(([, read]) => [file, read]),
);

/** Without what an import may change: the scheme, escapes, and slashes that say nothing. */
const bare = (address) =>
  decodeURI(address.trim())
    .replace(/^https?:|\/$/g, '')
    .replace(/\/+/g, '/');
/** A service has several addresses for one thing, and all hold its id. */
const idOf = (address) =>
  /[?&]v=([\w-]+)/.exec(address)?.[1] ?? bare(address.split('?')[0]).split('/').at(-1);

async function storedStories(db) {
  const rows = (table) => db.selectFrom(table).selectAll().execute();
  const articles = await db
    .selectFrom('articles')
    .innerJoin('revisions', 'articleId', 'id')
    .selectAll()
    .execute();
  const addresses = await rows('oldAddresses');
  return [...articles, ...(await rows('pages'))].map((row) => ({
    ...row,
    ...contentsOf(row.html),
    path: row.articleId ? `/articles/${row.slug ?? row.id}` : `/pages/${row.slug}`,
    oldPaths: addresses
      .filter(({ targetId }) => targetId === (row.articleId ?? row.slug))
      .map(({ path }) => path),
  }));
}

/** Those of `wanted` that are left once each of `present` has made up for one. */
function lacking(wanted, present, isSame = (a, b) => a === b) {
  const left = [...present];
  return wanted.filter((each) => {
    const place = left.findIndex((other) => isSame(each, other));
    return place < 0 || !left.splice(place, 1);
  });
}

function unreportedLosses(before, after, reported, newPathOf) {
  const isReported = (address) => reported.some((detail) => bare(detail) === bare(address));
  const hrefs = after.links.map(({ href }) => href);
  const shown = after.pictures.flat().map(bare);

  function isKept({ href, isOfPicture }) {
    if (href.startsWith('#')) return hrefs.includes(href) && after.ids.includes(href.slice(1));
    const whole = new URL(href, before.address ?? oldSite).href;
    const moved = newPathOf(whole.split('#')[0]);
    if (moved) return hrefs.some((now) => now.split('#')[0] === moved);
    // A link that only showed its picture larger, alone or on a page of its own, has become the lightbox.
    const name = idOf(whole)
      .replace(/\.\w+$/, '')
      .toLowerCase();
    const enlarges = isOfPicture && shown.some((picture) => picture.toLowerCase().includes(name));
    return (
      enlarges ||
      (isOfPicture && before.attachmentPages?.map(bare).includes(bare(href))) ||
      hrefs.map(bare).includes(bare(whole))
    );
  }

  const words = wordsIn([after.title, after.standfirst, after.text, ...reported].join(' '));
  const covers = before.cover && !isReported(before.cover) ? [before.cover] : [];
  return Object.entries({
    words: lacking(before.words, words),
    picture: lacking(before.pictures, shown, (addresses, now) => addresses.map(bare).includes(now)).filter(
      (addresses) => !addresses.some(isReported),
    ),
    // A page has its cover in its text.
    cover: lacking(covers.map(bare), after.articleId ? [bare(after.image ?? '')] : shown),
    embed: before.embeds.filter(
      (address) => !isReported(address) && !hrefs.some((href) => href.includes(idOf(address))),
    ),
    link: before.links
      .filter((link) => !isKept(link) && !isReported(link.href) && !reported.includes(link.label))
      .map(({ href }) => href),
  }).flatMap(([kind, lost]) => (lost.length > 0 ? `${before.title}, ${kind}: ${lost.join(' ')}` : []));
}

describe.runIf(hasSamples)('every word, picture, cover, embed and link is kept or reported', () => {
  test.each(exports)('%s', async (file, read) => {
    const path = `${samples}/${file}`;
    const { platform } = await siteForTest({}, startSite);
    const { dropped = [] } = await runImport(platform, { path, oldSite });
    const [stories, stored] = [read(path), await storedStories(platform.db)];
    const afterOf = ({ oldPath, title }) =>
      stored.find(({ oldPaths }) => oldPaths.includes(oldPath)) ??
      stored.find((story) => story.oldPaths.length === 0 && story.title === plainText(title).trim());
    const newPathOf = (address) => {
      const target = stories.find((story) => story.address && bare(story.address) === bare(address));
      return target && afterOf(target).path;
    };
    const reportedOf = ({ place, title }) =>
      dropped
        .flatMap((loss) => loss.stories)
        .filter((named) => place?.test(named.place) ?? named.place.includes(title))
        .flatMap(({ details }) => details);

    expect(stories.flatMap(({ words }) => words)).not.toEqual([]);
    expect(new Set(stories.map(afterOf))).toEqual(new Set(stored));
    expect(
      stories.flatMap((story) => unreportedLosses(story, afterOf(story), reportedOf(story), newPathOf)),
    ).toEqual([]);
  });

  test('the comparison sees each kind of loss', () => {
    const stories = wordpressStories(`${samples}/wordpress/theme-unit-test.xml`);
    const empty = { articleId: 'any', ...contentsOf('') };
    const losses = stories.flatMap((story) => unreportedLosses(story, empty, [], () => undefined)).join('\n');
    for (const kind of ['words', 'picture', 'cover', 'embed', 'link'])
      expect(losses).toContain(`, ${kind}: `);
  });
});
