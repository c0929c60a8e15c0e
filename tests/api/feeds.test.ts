import fc from 'fast-check';
import { Parser } from 'htmlparser2';
import { expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { copyArticle } from '../support/copy-article.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { hostileHtml } from '../support/hostile-html.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { publisherName } from '../support/newsroom.ts';
import { readFeed, readXml } from '../support/xml.ts';

const origin = 'https://news.example.com';
const site = await newsroomForFile({ env: { BROADSHEET_URL: origin } });
const visitor = site.visitor();
const author = await site.member('Harbour & <Docks> Desk');

const title = 'Fish & <chips> ]]> "today" 🐟 &amp; more';
const awkward = await site.publish({
  author,
  articleTitle: `${title}\uFFFE\u0011\u0000\uFFFF`,
  articleTags: ['art'],
  articleBody: '<p>See <a href="/pages/about">us</a> ]]> \uFFFE</p><img src="/api/avatars/A"><p>The end.</p>',
});
const deep = `${'The harbour reopened this morning. '.repeat(12)}ZEBRA`;
const withheld = { author, articleTitle: 'ZEBRA', articleDescription: deep };
const premium = await site.publish({ author, isPremium: true, articleDescription: deep });
await site.submit(author, withheld);
const scheduled = await site.submit(author, withheld);
ok(await site.admin.patch(`/approveArticles/${scheduled}`, { publishAt: '2999-01-01T00:00:00Z' }));
ok(await site.admin.post(`/articles/${premium}/corrections`, { text: 'ZEBRA' }));
ok(await author.patch(`/myArticles/${premium}`, { publisherName, articleTitle: 'ZEBRA' }));
ok(await author.put(`/drafts/${'d'.repeat(20)}`, { version: 0, articleTitle: 'ZEBRA', articleBody: deep }));

const cardOf = async (id) => ok(await visitor.get(`/approvedArticles/${id}`));
const xmlAt = async (address) => readXml(ok(await visitor.page(address.replace(origin, ''))));
const addressOf = ({ links }) => links.find(({ rel }) => rel === 'alternate').href;
const entryOf = async (id) => {
  const address = origin + (await cardOf(id)).path;
  return (await readFeed(visitor)).entries.find((entry) => addressOf(entry) === address);
};
const card = await cardOf(awkward);
const feeds = ['', card.publisherPath, card.authorPath, '/tags/art'].map((path) => `${path}/feed.xml`);
const files = [...feeds, '/tags/news/feed.xml', '/sitemap.xml', '/news-sitemap.xml', '/robots.txt'];

test('every feed carries an awkward headline as text, and a free article whole with absolute addresses', async () => {
  for (const path of feeds) {
    const feed = await readFeed(visitor, path);
    expect(feed.links).toContainEqual(expect.objectContaining({ rel: 'self', href: origin + path }));
    const entry = feed.entries.find((one) => addressOf(one) === origin + card.path);
    expect(entry).toMatchObject({ title: { value: title }, authors: [{ name: author.name }] });
    expect(entry.content.value).toContain(`<a href="${origin}/pages/about">`);
    expect(entry.content.value).toContain(`<img src="${origin}/api/avatars/A" /><p>The end.</p>`);
  }
  expect((await readFeed(visitor, '/tags/art/feed.xml')).entries).toHaveLength(1);
  expect((await readFeed(visitor, '/tags/travel/feed.xml')).entries).toEqual([]);
  expect(ok(await visitor.page('/'))).toMatch(/<link rel="alternate"[^>]* href="\/feed.xml"/);
});

test('no file holds premium, pending, scheduled or draft text or an e-mail address, whoever asks first', async () => {
  for (const reader of [site.admin, author, visitor]) {
    for (const path of files) expect(ok(await reader.page(path)), path).not.toMatch(/zebra|@|%40/i);
    ok(await site.admin.patch('/site/settings', { tagline: `Cleared after ${reader.name}` }));
  }
  expect((await entryOf(premium)).content.value).toMatch(/The harbour reopened.*with a pass/);
});

test('robots.txt names the sitemaps, and the sitemap lists pages that answer', async () => {
  const robots = ok(await visitor.page('/robots.txt', { 'x-forwarded-host': 'other.example.com' }));
  expect(robots).toContain(`Sitemap: ${origin}/sitemap.xml\nSitemap: ${origin}/news-sitemap.xml`);
  const listed = (await xmlAt('/sitemap.xml')).texts('/urlset/url/loc');
  const paths = [card.path, (await cardOf(premium)).path, '/', '/allArticles', '/allCorrections'];
  paths.push(card.publisherPath, '/tags/news', '/tags/art', card.authorPath);
  expect(listed).toEqual(paths.map((path) => origin + path));
  for (const path of paths) expect((await visitor.page(path)).status, path).toBe(200);
});

test('the news sitemap has the tags that Google requires', async () => {
  const { all, texts } = await xmlAt('/news-sitemap.xml');
  expect(all('/urlset')[0].uri).toBe('http://www.sitemaps.org/schemas/sitemap/0.9');
  expect(all('/urlset/url/news')[0].uri).toBe('http://www.google.com/schemas/sitemap-news/0.9');
  const tags = ['publication/name', 'publication/language', 'publication_date', 'title'];
  expect(tags.map((tag) => texts(`/urlset/url/news/${tag}`)[1])).toEqual([
    'The Test Post',
    'en',
    card.postedDate,
    title,
  ]);
});

test('files are compressed and answer 304, and what does not exist is 404', async () => {
  for (const path of files) {
    const { headers } = await visitor.page(path, { 'accept-encoding': 'gzip' });
    expect(headers.get('content-encoding')).toBe('gzip');
    expect((await visitor.page(path, { 'if-none-match': headers.get('etag') })).status).toBe(304);
  }
  const missing = ['/publishers/none', '/tags/none', '/authors/%00', `/readers/${site.admin.id}`];
  for (const path of [...missing.map((page) => `${page}/feed.xml`), '/sitemap-2.xml', '/sitemap-0.xml']) {
    expect((await visitor.page(path)).status, path).toBe(404);
  }
});

test('a feed is unmodified until it changes, also by a removal within the same second', async () => {
  const id = await site.publish();
  const since = { 'if-modified-since': (await visitor.page('/feed.xml')).headers.get('last-modified') };
  site.platform.pageCache.clear(['articles']);
  expect((await visitor.page('/feed.xml', since)).status).toBe(304);
  expect((await visitor.page('/feed.xml', { ...since, 'if-none-match': '"other"' })).status).toBe(200);
  ok(await site.admin.patch(`/unpublishArticles/${id}`));
  expect(ok(await visitor.page('/feed.xml', since))).toContain('<feed');
});

test('an entry keeps its id under a new address, and follows a premium mark and a removal at once', async () => {
  const id = await site.publish({ articleDescription: deep });
  const before = await entryOf(id);
  expect(before.content.value).toContain('ZEBRA');
  ok(await site.admin.patch(`/myArticles/${id}`, { publisherName, articleTitle: 'A better headline' }));
  const after = await entryOf(id);
  expect(after.id).toBe(before.id);
  expect(addressOf(after)).toBe(`${origin}/articles/a-better-headline`);
  ok(await site.admin.patch(`/makePremium/${id}`));
  expect((await entryOf(id)).content.value).not.toContain('ZEBRA');

  const holding = async () =>
    (await Promise.all(files.map((path) => visitor.page(path)))).filter(({ text }) =>
      text.includes('a-better'),
    );
  expect(await holding()).toHaveLength(5);
  ok(await site.admin.patch(`/unpublishArticles/${id}`));
  expect(await holding()).toEqual([]);
});

test("a renamed publisher's feed redirects, and keeps its id", async () => {
  const path = `${card.publisherPath}/feed.xml`;
  const { id } = await readFeed(visitor, path);
  ok(await site.admin.patch(`/publishers/${site.publisherId}`, { publisherName: 'Évening 新聞' }));
  const moved = `/publishers/${encodeURIComponent('evening-新聞')}/feed.xml`;
  const { status, headers } = await visitor.page(path);
  expect([status, headers.get('location')]).toEqual([301, origin + moved]);
  expect((await readFeed(visitor, moved)).id).toBe(id);
  ok(await site.admin.patch(`/publishers/${site.publisherId}`, { publisherName }));
});

test('no HTML sent to the API puts script into a feed', async () => {
  const samples = fc.sample(hostileHtml, { seed: 6, numRuns: 60 });
  const bodies = [0, 1, 2, 3, 4, 5].map((at) => samples.filter((_, index) => index % 6 === at).join(''));
  const script = '"><script>alert(1)</script>';
  for (const articleBody of [...bodies, '<p><a href="java\uFFFEscript:alert(1)">Split</a></p>']) {
    await site.publish({ articleBody, standfirst: script, imageAlt: script, imageCaption: script });
  }
  await site.publish({ articleDescription: script });
  const { texts } = await xmlAt('/feed.xml');
  expect(texts('/feed/entry/content')).toHaveLength(10);
  for (const html of texts('/feed/entry/content')) {
    new Parser({
      onopentag(name, { href, src, ...others }) {
        expect(name).toMatch(/^(p|a|img|table|td|ol|pre|figure|figcaption)$/);
        expect(href ?? src ?? origin).toMatch(/^https:\/\//);
        for (const other of Object.keys(others)) expect(other).toMatch(/^(alt|start)$/);
      },
    }).end(html);
  }
});

test.runIf(isWholeMatrix)(
  'large sitemaps become an index of parts that miss nothing, and news lasts two days',
  async () => {
    const before = (await xmlAt('/sitemap.xml')).texts('/urlset/url/loc').length;
    await copyArticle(site, awkward, 1000);
    await copyArticle(site, awkward, 4000, { postedAt: '2020-01-01T00:00:00.000Z' });

    async function partsOf(index) {
      const parts = await Promise.all((await xmlAt(index)).texts('/sitemapindex/sitemap/loc').map(xmlAt));
      return parts.map(({ texts }) => texts('/urlset/url/loc'));
    }
    const parts = await partsOf('/sitemap.xml');
    expect(parts.map(({ length }) => length)).toEqual([5000, before]);
    expect(new Set(parts.flat()).size).toBe(5000 + before);
    expect((await partsOf('/news-sitemap.xml')).map(({ length }) => length)).toEqual([1000, 10]);
    expect((await readFeed(visitor)).entries).toHaveLength(20);

    site.clock.advance(2 * day);
    const news = await xmlAt('/news-sitemap.xml');
    expect([news.all('/urlset').length, news.all('/urlset/url').length]).toEqual([1, 0]);
  },
);
