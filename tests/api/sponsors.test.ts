import { expect, test, vi } from 'vitest';
import { addDays, calendarDay, day, minute } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const article = `/articlesDetails/${await site.publish({ articleTags: ['news'] })}`;
const form = (name, rest) => ({
  name,
  image: remotePicture,
  url: 'https://shop.example/é',
  places: ['front'],
  ...rest,
});
const inDays = (days) => addDays(calendarDay(site.clock.now(), 'UTC'), days);

async function book({ onTestFinished }, name, rest) {
  const { insertedId } = ok(await admin.post('/sponsors', form(name, rest)));
  onTestFinished(() => admin.delete(`/sponsors/${insertedId}`));
  return insertedId;
}

async function shownOn(path, reader = visitor) {
  return /Sponsored by<\/span><bdi[^>]*>([^<]*)/.exec(ok(await reader.page(path)))?.[1];
}

test('a sponsor shows in its places, on its days, and the one in the settings fills in', async (context) => {
  ok(await admin.patch('/site/settings', { sponsor: form('Standing') }));
  await book(context, 'Bakery', { places: ['section', 'article'], firstDay: inDays(1), lastDay: inDays(1) });
  const everywhere = () => Promise.all(['/', '/tags/news', article].map((path) => shownOn(path)));
  expect(await everywhere()).toEqual(['Standing', undefined, 'Standing']);
  site.clock.advance(day);
  expect(await everywhere()).toEqual(['Standing', 'Bakery', 'Bakery']);
  site.clock.advance(day);
  expect(await everywhere()).toEqual(['Standing', undefined, 'Standing']);
  expect(ok(await admin.get('/sponsors'))).toMatchObject([{ state: 'ended' }]);
});

test('sponsors in one place take turns', async (context) => {
  await book(context, 'Bakery');
  await book(context, 'Chandlery');
  // From the start of a minute, so that no turn ends between the two looks.
  site.clock.advance(minute - (site.clock.now().getTime() % minute));
  const first = await shownOn('/');
  site.clock.advance(3 * minute);
  expect([first, await shownOn('/')].sort((a, b) => a.localeCompare(b))).toEqual(['Bakery', 'Chandlery']);
});

test('no page or answer names a sponsor to a pass holder', async (context) => {
  await book(context, 'Bakery', { places: ['front', 'section', 'article'] });
  const holder = await site.passHolder();
  for (const path of ['/', '/tags/news', article, '/api/site']) {
    expect((await visitor.page(path)).text, path).toContain('Bakery');
    expect((await holder.page(path)).text, path).not.toContain('Bakery');
  }
});

test('views and clicks are counted without a cookie, or a query for each', async (context) => {
  const id = await book(context, 'Bakery');
  const { version: seenVersion } = ok(await admin.get(`/sponsors/${id}`));
  const view = (headers) => visitor.fetch('GET', `/sponsor/${id}/view`, undefined, headers);
  const first = await view();
  expect([first.status, first.headers.get('cache-control'), first.headers.get('set-cookie')]).toEqual([
    200,
    'no-store',
    null,
  ]);

  const reads = vi.spyOn(site.platform.db, 'selectFrom');
  for (let count = 0; count < 19; count++) await view();
  expect(reads.mock.calls.filter(([table]) => table === 'sponsors')).toEqual([]);
  reads.mockRestore();

  await view({ 'user-agent': 'Googlebot/2.1' });
  await visitor.fetch('HEAD', `/sponsor/${id}/click`);
  const click = await visitor.page(`/sponsor/${id}/click`);
  expect([click.status, click.headers.get('location')]).toEqual([302, 'https://shop.example/%C3%A9']);
  await site.catchUp();

  ok(await admin.put(`/sponsors/${id}`, { ...form('Bakery', { lastDay: inDays(-1) }), seenVersion }));
  expect((await visitor.page(`/sponsor/${id}/click`)).status).toBe(302);
  await site.catchUp();
  expect(ok(await admin.get(`/sponsors/${id}`))).toMatchObject({ views: 20, clicks: 1, state: 'ended' });
  expectProblem(await admin.put(`/sponsors/${id}`, { ...form('Stale'), seenVersion }), 409);
  expect((await visitor.page('/sponsor/unknown/click')).status).toBe(404);
});

test.each([
  ['url', { url: 'javascript:alert(1)' }],
  ['places', { places: [] }],
  ['firstDay', { firstDay: '2030-02-30' }],
  ['lastDay', { firstDay: '2030-02-02', lastDay: '2030-02-01' }],
])('a wrong %s is named', async (field, wrong) => {
  expectFieldError(await admin.post('/sponsors', form('Bakery', wrong)), field);
});

test('a sponsored story says so to everybody: on its page, in lists and in the feed', async () => {
  const id = await site.publish({ sponsoredBy: 'Rope & Tar' });
  for (const reader of [visitor, await site.passHolder()]) {
    expect(ok(await reader.page(`/articlesDetails/${id}`))).toContain('Sponsored by Rope &amp; Tar');
    expect(ok(await reader.page('/allArticles'))).toContain('>Sponsored</span>');
  }
  expect((await visitor.page('/feed.xml')).text).toContain('Sponsored by Rope');
});
