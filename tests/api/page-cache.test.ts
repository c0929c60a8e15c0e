import { expect, test } from 'vitest';
import { minute } from '#server/platform/clock.ts';
import { loadWebBuild } from '#server/platform/pages/web-build.ts';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile } from '../support/fixtures.ts';
import { publisherName, remotePicture } from '../support/newsroom.ts';

const web = await loadWebBuild();
let renders = 0;
const renderPage = (request, context) => (renders++, web.renderPage(request, context));
const site = await newsroomForFile({ web: { ...web, renderPage } });
const { admin } = site;
const visitor = site.visitor();
const [author, member] = [await site.member('Sports Desk'), await site.member('Quiet Reader')];
const pageOf = (id) => `/articlesDetails/${id}`;

async function rendersDuring(visit) {
  const before = renders;
  await visit();
  return renders - before;
}

/** Fills the cache, makes the write, and gives the page as the next visitor sees it. */
async function pageAfter(path, write) {
  await visitor.page(path);
  await write();
  return visitor.page(path);
}

test('a page renders once for each audience, however many ask at once, and holds nothing personal', async () => {
  const path = pageOf(await site.publish());
  const readers = [visitor, site.visitor(), member, author, await site.passHolder(), admin];
  expect(await rendersDuring(() => atOnce(18, (index) => readers[index % 6].page(path)))).toBe(3);
  expect(ok(await member.page(path))).not.toMatch(/Quiet Reader|Sports Desk/);
});

test('what pages have in common follows a write at once, also on a page that was never cached', async () => {
  const articleTags = ['travel'];
  const withdrawn = await site.publish({ articleTitle: 'Soon withdrawn', articleTags });
  const path = pageOf(await site.publish({ articleTags }));
  expect(ok(await visitor.page(path))).toContain('Soon withdrawn');
  ok(await admin.patch(`/unpublishArticles/${withdrawn}`));
  expect(ok(await visitor.page(`${path}?again`))).not.toContain('Soon withdrawn');
  ok(await admin.patch('/site/settings', { companyText: 'Printed on the quay' }));
  expect(ok(await visitor.page(`${path}?once-more`))).toContain('Printed on the quay');
});

test("only a visitor's page may be kept outside the server", async () => {
  const { headers } = await visitor.page('/');
  expect(headers.get('cache-control')).toMatch(/^public/);
  expect(headers.get('vary')).toMatch(/Cookie/);
  expect((await member.page('/')).headers.get('cache-control')).toMatch(/^private/);
  expect((await member.get('/me')).headers.get('cache-control')).toBe('no-store');
});

test('a CDN that ignores Vary is still given nothing but what any visitor sees', async () => {
  const id = await site.publish({ isPremium: true, articleDescription: `${'Words. '.repeat(60)}Last line` });
  const { path } = ok(await visitor.get(`/approvedArticles/${id}`));
  const { gift } = ok(await admin.put(`/approvedArticles/${id}/myGift`));
  const open = ['/', path, '/signIn.data'];
  const closed = [
    gift.path,
    '/myArticles',
    '/dashboard',
    '/nowhere',
    '/api/me',
    `/api/approvedArticles/${id}`,
  ];
  const holder = await site.passHolder();
  const byToken = Object.assign(site.visitor(), { token: ok(await holder.post('/jwt')).token });

  const stored = [];
  for (const [who, reader] of Object.entries({ holder, byToken, visitor })) {
    for (const address of [...open, ...closed]) {
      const { headers, text } = await reader.fetch('GET', address);
      if (/no-store|private/.test(headers.get('cache-control'))) continue;
      stored.push(`${who} ${address}`);
      expect(headers.get('cache-control')).toBe('public, max-age=0, s-maxage=10');
      expect(headers.getSetCookie()).toEqual([]);
      expect(text).not.toContain('Last line');
    }
  }
  expect(stored).toEqual(open.map((address) => `visitor ${address}`));
});

test('a page about oneself is never cached', async () => {
  await site.submit(author, { articleTitle: 'My own draft' });
  const { text, headers } = await author.page('/myArticles');
  expect(text).toContain('My own draft');
  expect([headers.get('cache-control'), headers.get('etag')]).toEqual(['no-store', null]);
  expect(ok(await member.page('/myArticles'))).not.toContain('My own draft');
});

test('an unchanged page is 304, and a changed one is sent again', async () => {
  const known = { 'if-none-match': (await visitor.page('/')).headers.get('etag') };
  expect(await visitor.page('/', known)).toMatchObject({ status: 304, text: '' });
  await site.publish();
  expect((await visitor.page('/', known)).status).toBe(200);
});

test.each(['br', 'gzip', 'identity'])('a page is sent as %s when asked', async (encoding) => {
  const ask = () => visitor.page(`/allArticles?search=${encoding}`, { 'accept-encoding': encoding });
  const [first, second] = [await ask(), await ask()];
  for (const { headers } of [first, second])
    expect(headers.get('content-encoding') ?? 'identity').toBe(encoding);
  expect(first.text).toMatch(/^<!DOCTYPE html><html[^]*<\/html>$/);
  expect(second.text).toBe(first.text);
});

test('an approval shows at once in the lists and at its own address', async () => {
  for (const [index, pathOf] of [() => '/', () => '/allArticles', pageOf].entries()) {
    const id = await site.submit(author, { articleTitle: `Fresh ${index}` });
    expect(ok(await pageAfter(pathOf(id), () => admin.patch(`/approveArticles/${id}`)))).toContain(
      `Fresh ${index}`,
    );
  }
});

test('making an article premium locks its cached page at once, and freeing it unlocks it', async () => {
  const id = await site.publish({ articleDescription: `${'Words. '.repeat(60)}Last line` });
  expect(ok(await pageAfter(pageOf(id), () => admin.patch(`/makePremium/${id}`)))).not.toContain('Last line');
  expect(ok(await pageAfter(pageOf(id), () => admin.patch(`/removePremium/${id}`)))).toContain('Last line');
});

test('a deleted article is gone at once', async () => {
  const id = await site.publish({ author });
  expect((await pageAfter(pageOf(id), () => author.delete(`/myArticles/${id}`))).status).toBe(404);
});

test.each([
  ['an edit', (id, words) => admin.patch(`/myArticles/${id}`, { publisherName, articleTitle: words })],
  ["an author's new name", (_id, name) => author.patch('/me', { name, photoURL: null })],
  ["the paper's new name", (_id, name) => admin.patch('/site/settings', { name })],
  ['a footer page', (_id, title) => admin.put('/pages/jobs', { title, text: 'None today.' })],
])("%s shows at once on an article's page", async (change, write) => {
  const id = await site.publish({ author });
  const words = `Changed by ${change.replace(/\W/g, '')}`;
  expect(ok(await pageAfter(pageOf(id), () => write(id, words)))).toContain(words);
});

test('a new or renamed publisher shows at once', async () => {
  const form = { publisherName: 'Evening Star', publisherImage: remotePicture };
  expect(ok(await pageAfter('/', () => admin.post('/publishers', form)))).toContain('Evening Star');
  const id = await site.publish({ publisherName: 'Evening Star' });
  const { publisherId } = ok(await visitor.get(`/approvedArticles/${id}`));
  const rename = () => admin.patch(`/publishers/${publisherId}`, { publisherName: 'Morning Star' });
  expect(ok(await pageAfter(pageOf(id), rename))).toContain('Morning Star');
});

test('feedback shows once approved, and goes once hidden', async () => {
  const { opinion } = ok(
    await member.put('/myFeedback', { rating: 4, title: 'Good', text: 'My daily read' }),
  );
  const moderate = (status) => () => admin.patch(`/opinions/${opinion._id}`, { status });
  expect(ok(await pageAfter('/', moderate('approved')))).toContain('My daily read');
  expect(ok(await pageAfter('/', moderate('hidden')))).not.toContain('My daily read');
});

test('writes that a page does not show leave it cached, until it is a minute old', async () => {
  const id = await site.publish();
  const visit = () => visitor.page(pageOf(id));
  await visit();
  await site.publish();
  ok(await visitor.patch(`/approvedArticles/${id}/view`));
  expect(await rendersDuring(visit)).toBe(0);
  site.clock.advance(minute);
  expect(await rendersDuring(visit)).toBe(1);
});
