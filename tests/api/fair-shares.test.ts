import { readdirSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { loadWebBuild } from '#server/platform/pages/web-build.ts';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile, statusesOf } from '../support/fixtures.ts';

const web = await loadWebBuild();
const rendered = [];
let stall;

/** Pages below /crawled cost nothing, and wait while there is a stall. */
async function renderPage(request, context) {
  const { pathname, search } = new URL(request.url);
  rendered.push(pathname + search);
  if (!pathname.startsWith('/crawled/')) return web.renderPage(request, context);
  await stall;
  return new Response('');
}

const site = await newsroomForFile({ web: { ...web, renderPage }, env: { TRUST_PROXY: 'true' } });
const visitor = site.visitor();
const [member, passHolder] = [await site.member(), await site.passHolder()];
const id = await site.publish();
const { reads } = site.platform.traffic;
const from = (address) => ({ 'x-forwarded-for': address });
const crawler = from('198.51.100.1');
let crawled = 0;

const arrivals = () => Object.values(reads.load()).reduce((all, count) => all + count);

/** Sends requests, and resolves with their answers to come once the gate has seen them all. */
async function sendToGate(count, ask) {
  const before = arrivals();
  const answers = atOnce(count, ask);
  await expect.poll(arrivals).toBe(before + count);
  return { answers };
}

async function crawl(count, headersOf = () => crawler) {
  let release;
  stall = new Promise((resolve) => (release = resolve));
  site.platform.pageCache.clear(['site']);
  const { answers } = await sendToGate(count, (index) =>
    visitor.page(`/crawled/${++crawled}`, headersOf(index)),
  );
  const end = () => (release(), answers);
  onTestFinished(end);
  return end;
}

test('a crawler that fills the queue is the only one to be refused', async () => {
  const end = await crawl(150);

  ok(await site.admin.page('/dashboard/queue', crawler));
  ok(await member.page('/payment', crawler));
  ok(await member.get('/me', crawler));
  for (const path of ['/', `/articlesDetails/${id}`, '/api/approvedArticles', '/feed.xml'])
    ok(await visitor.page(path, from('192.0.2.1')));
  expect(new Set(statusesOf(await end()))).toEqual(new Set([200, 503]));
});

test('staff, payers and the front page pass a crawler that has many addresses', async () => {
  await crawl(150, (index) => from(`198.51.100.${index}`));

  ok(await site.admin.page('/dashboard/queue'));
  ok(await site.admin.get('/me'));
  ok(await passHolder.page(`/articlesDetails/${id}`));
  for (const path of ['/subscriptions', '/payment', '/payment.data']) ok(await member.page(path));
  ok(await visitor.page('/', from('198.51.100.1')));
});

test("the front page passes a crawler at the reader's own address", async () => {
  await crawl(150);

  ok(await visitor.page('/', crawler));
});

test('a page that a crawler asked for first is made in the turn of the reader who asks next', async () => {
  await crawl(50);
  const { answers } = await sendToGate(1, () => visitor.page('/allArticles', crawler));

  ok(await visitor.page('/allArticles', from('192.0.2.1')));
  expect(statusesOf(await answers)).toEqual([200]);
});

test("a pass holder's flood holds up neither a visitor nor the desk", async () => {
  let release;
  stall = new Promise((resolve) => (release = resolve));
  const flood = await sendToGate(140, () => passHolder.page(`/crawled/${++crawled}`));

  ok(await visitor.page('/allArticles?page=1'));
  ok(await site.admin.page('/dashboard/queue'));
  release();
  await flood.answers;
});

test('a parameter that a cached page does not read costs no render', async () => {
  const { path, authorPath, publisherPath } = ok(await visitor.get(`/approvedArticles/${id}`));
  ok(await site.admin.put('/pages/jobs', { title: 'Work with us', text: 'None today.' }));
  const plain = readdirSync(new URL('../../src/web/routes', import.meta.url))
    .filter((file) => /^_site\.[a-z][^$]*\.tsx$/.test(file))
    // The page of a mailed link is made for its token alone.
    .filter((file) => !/digest_|newsletters_|reset|verify|confirm|setup/i.test(file))
    .map((file) => file.slice('_site'.length, -'.tsx'.length).replaceAll(/_?\./g, '/'));
  const named = [path, `/articlesDetails/${id}`, authorPath, publisherPath];
  const cached = [];

  for (const page of ['/', '/_.data', `${path}.data`, '/tags/news', '/pages/jobs', ...named, ...plain]) {
    for (const reader of [visitor, passHolder]) {
      const first = await reader.page(page);
      if (!first.headers.has('etag')) continue;
      cached.push(page);
      rendered.length = 0;
      const again = await reader.page(`${page}?ref=newsletter&_=17&utm_source=mail`);
      expect.soft([again.text === first.text, rendered], page).toEqual([true, []]);
    }
  }
  expect(cached).toEqual(expect.arrayContaining(['/', '/_.data', '/pages/jobs', '/signIn', ...named]));
});

test('a page keeps the parameters that it reads, and no others', async () => {
  rendered.length = 0;
  await visitor.page('/allArticles?ref=a&search=ferry&tags=news&%70age=1&q=b');
  await visitor.page(`/articlesDetails/${id}?page=7&reviews=2&from=feed`);
  expect(rendered).toEqual([
    '/allArticles?search=ferry&tags=news&%70age=1',
    `/articlesDetails/${id}?reviews=2`,
  ]);
});
