import { expect, test } from 'vitest';
import { dataAddressOf } from '../support/addresses.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectProblem, idsOf, newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const reader = await site.member();
const articleDescription = `${'The harbour reopened this morning. '.repeat(12)}ZEBRAMARKER`;
const [first, second] = [await site.publish(), await site.publish()];
const premium = await site.publish({ isPremium: true, articleDescription });
const savedIds = async (query = '') => idsOf(ok(await reader.get(`/savedArticles${query}`)));

for (const id of [second, premium, first]) {
  await atOnce(3, async () => ok(await reader.put(`/savedArticles/${id}`)));
  site.clock.advance(1000);
}

test('each article is listed once, last saved first, in pages, for its reader alone', async () => {
  expect(await savedIds()).toEqual([first, premium, second]);
  expect(await savedIds('?limit=2&page=2')).toEqual([second]);
  expect(ok(await reader.get(`/savedArticles/${first}`))).toEqual({ isSaved: true });
  expect(ok(await admin.get(`/savedArticles/${first}`))).toEqual({ isSaved: false });
  expect(ok(await admin.get('/savedArticles'))).toEqual([]);
});

test('the list holds teasers only, and is never stored', async () => {
  for (const address of ['/savedArticles', dataAddressOf('/savedArticles'), '/api/savedArticles']) {
    const { text, headers } = await reader.page(address);
    expect(text).toContain('The harbour reopened');
    expect(text).not.toContain('ZEBRAMARKER');
    expect(headers.get('cache-control')).toBe('no-store');
  }
});

test('an unpublished article is left out until it is back, and cannot be saved', async () => {
  ok(await admin.patch(`/unpublishArticles/${second}`));
  const list = await reader.get('/savedArticles');
  expect([idsOf(list.body), list.headers.get('x-total-count')]).toEqual([[first, premium], '2']);
  expectProblem(await admin.put(`/savedArticles/${second}`), 404);
  ok(await admin.patch(`/approveArticles/${second}`));
  expect(await savedIds()).toContain(second);
});

test('only its reader removes an article, and removing it twice does no harm', async () => {
  ok(await admin.delete(`/savedArticles/${first}`));
  expect(await savedIds()).toContain(first);
  await atOnce(2, async () => ok(await reader.delete(`/savedArticles/${first}`)));
  expect(await savedIds()).not.toContain(first);
});
