import { expect, test } from 'vitest';
import { minute, second } from '#server/platform/clock.ts';
import { loadWebBuild } from '#server/platform/pages/web-build.ts';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { drawPicture } from '../support/newsroom.ts';

const web = await loadWebBuild();
let stall;
const renderPage = (request, context) =>
  stall?.then(() => new Response('')) ?? web.renderPage(request, context);
const site = await newsroomForFile({ web: { ...web, renderPage } });
const visitor = site.visitor();
const id = await site.publish({ articleTitle: 'Ferry strike ends' });
const article = `/articlesDetails/${id}`;
const upload = ok(await site.admin.upload(await drawPicture(90, 60).png().toBuffer())).data.display_url;
const card = new URL('card.jpg', new URL(upload, site.url)).pathname;

test('under overload new work is refused at once, while cached pages, views and writes go on', async () => {
  ok(await visitor.page('/allArticles'));
  site.clock.advance(2 * minute);
  ok(await visitor.page(article));
  let release;
  stall = new Promise((resolve) => (release = resolve));
  const queued = [];
  for (const count of [2, 128]) {
    for (let sent = 0; sent < count; sent++) queued.push(visitor.page(`/crawled/${queued.length}`));
    await expect
      .poll(() => site.platform.traffic.reads.load())
      .toMatchObject({ running: 2, waiting: queued.length - 2 });
  }

  const [page, call] = [await visitor.page('/tags/news'), await visitor.get('/approvedArticles')];
  expect([page.status, page.text]).toEqual([503, expect.stringContaining('very busy')]);
  expectProblem(call, 503, /very busy/);
  for (const { headers } of [page, call]) {
    expect([headers.get('retry-after'), headers.get('cache-control')]).toEqual(['5', 'no-store']);
  }
  ok(await visitor.page(card));
  for (const cached of [article, `${article}?fbclid=abc&utm_source=mail`, '/allArticles']) {
    expect(ok(await visitor.page(cached))).toContain('Ferry strike ends');
  }
  ok(await visitor.get('/health'));
  ok(await visitor.patch(`/approvedArticles/${id}/view`));
  ok(await site.admin.patch(`/unpublishArticles/${id}`));
  expect((await visitor.page('/allArticles')).status).toBe(503);

  release();
  expect(new Set((await Promise.all(queued)).map(({ status }) => status))).toEqual(new Set([200]));
  stall = undefined;
  ok(await visitor.page('/tags/news'));
  expect(site.logLines.join()).not.toContain('very busy');
});

test('while the database is stuck, a signed-in reader is refused at once and a visitor reads on', async () => {
  const premium = await site.publish({ isPremium: true });
  const uncounted = await site.publish();
  const original = 'This page tries again by itself.';
  ok(await site.admin.put('/words', { language: 'en', kind: 'sentence', original, text: "'<b>Wait</b>'" }));
  ok(await visitor.page('/'));
  ok(await visitor.patch(`/approvedArticles/${premium}/view`));
  let release;
  const stuck = new Promise((resolve) => (release = resolve));
  const waiting = Array.from({ length: 64 }, () => site.platform.traffic.lookUps.pass(() => stuck));
  site.clock.advance(2 * second);

  for (const page of [await site.admin.page('/'), await visitor.page('/?p=12')]) {
    expect([page.status, page.text]).toEqual([503, expect.stringContaining('<h1>The paper is very busy')]);
    expect(page.text).toContain('&lt;b&gt;Wait');
  }
  expectProblem(await site.admin.get('/me'), 503, /very busy/);
  expect((await visitor.page(card)).status).toBe(503);
  // Taken for a visitor's, this view would count as one of the paywall.
  expectProblem(await site.admin.patch(`/approvedArticles/${premium}/view`), 503);
  expectProblem(await visitor.patch(`/approvedArticles/${uncounted}/view`), 503);
  ok(await visitor.page('/'));
  ok(await visitor.patch(`/approvedArticles/${premium}/view`));

  release();
  await Promise.all(waiting);
  ok(await site.admin.page('/'));
});

test.each(['br', 'gzip', 'identity'])(
  'a cached page in %s is sent just as it was at first',
  async (encoding) => {
    const ask = async () => {
      const { headers, text } = await visitor.page(`/allArticles?search=${encoding}`, {
        'accept-encoding': encoding,
      });
      // The first sending is compressed in haste, so it is longer.
      return { ...Object.fromEntries(headers), date: undefined, 'content-length': undefined, text };
    };
    const before = site.platform.traffic.shortcutPages;
    expect(await ask()).toEqual(await ask());
    expect(site.platform.traffic.shortcutPages).toBe(before + 1);
  },
);
