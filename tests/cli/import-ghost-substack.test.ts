import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { fileOf, folderOf, zipOf } from '../support/import-files.ts';
import { drawPicture } from '../support/newsroom.ts';
import { hasSamples, samples } from '../support/real-samples.ts';

const withSamples = test.runIf(hasSamples);

async function liveArticles(site) {
  const cards = ok(await site.visitor().get('/approvedArticles'));
  return Object.fromEntries(cards.map((card) => [card.articleTitle, card]));
}

const rowsOf = (site, table) => site.platform.db.selectFrom(table).selectAll().execute();
const draftsOf = async (site) =>
  (await rowsOf(site, 'articles')).filter(({ status }) => status === 'unpublished');

withSamples('a real Ghost export and its members arrive whole', async () => {
  const site = await siteForTest();
  const report = await runImport(site.platform, { path: `${samples}/ghost/export.json` });
  expect(report.created).toMatchObject({ articles: 6, pages: 1 });
  expect(report.warnings).toContainEqual(expect.stringMatching(/For members only.*now premium/));

  const live = await liveArticles(site);
  expect(Object.fromEntries(Object.entries(live).map(([title, card]) => [title, card.isPremium]))).toEqual({
    'Bridge repairs start in March': false,
    'École & café: “Straße” 東京 🎉': false,
    'Harbour budget': true,
    'For members only': true,
  });
  const bridge = ok(
    await site.visitor().get(`/approvedArticles/${live['Bridge repairs start in March']._id}`),
  );
  expect(bridge.articleBody).toContain(`<a href="${live['Harbour budget'].path}">budget</a>`);
  expect(bridge.articleTags.toSorted()).toEqual(['news', 'transport']);
  expect(await rowsOf(site, 'articles')).toContainEqual(
    expect.objectContaining({ status: 'scheduled', publishAt: '2036-01-01T06:00:00.000Z' }),
  );
  expect(await draftsOf(site)).toHaveLength(1);

  const members = await runImport(site.platform, { path: `${samples}/ghost/members.csv` });
  expect(members.created.users).toBe(3);
  const users = await rowsOf(site, 'users');
  expect(users.map(({ name }) => name)).toContain('=1+1');
  expect(users.filter(({ role }) => role !== 'reader').map(({ id }) => id)).toEqual([site.admin.id]);
  expect(users.filter(({ wantsMail }) => !wantsMail).map(({ email }) => email)).toEqual([
    'quiet@example.com',
  ]);
});

withSamples('a real Substack export arrives whole, and its zip is the same', async () => {
  const site = await siteForTest();
  const path = `${samples}/substack`;
  const paths = ['posts.csv', ...readdirSync(`${path}/posts`).map((name) => `posts/${name}`)];
  const zip = fileOf(
    await zipOf(Object.fromEntries(paths.map((name) => [name, readFileSync(`${path}/${name}`)]))),
  );
  expect((await runImport(site.platform, { path: zip })).created).toMatchObject({ articles: 4, pages: 1 });

  const live = await liveArticles(site);
  expect(Object.keys(live).toSorted()).toEqual(['Comment Buttons', 'Plain Text', 'Talk to Us']);
  expect(live['Plain Text'].standfirst).toBe('“This quote’s rather short”');
  expect(await draftsOf(site)).toHaveLength(1);

  const { created, updated } = await runImport(site.platform, { path });
  expect([created, updated]).toEqual([{}, {}]);
});

withSamples('small files, each after a fault of a real export, give their result', async () => {
  const site = await siteForTest();
  const visitor = site.visitor();
  const run = (name, options) => runImport(site.platform, { path: `${samples}/field/${name}`, ...options });
  const read = async (slug) => ok(await visitor.get(`/approvedArticles/${slug}`));

  await run('ghost-0x-cover.json', {
    media: folderOf({ 'images/a.jpg': await drawPicture().jpeg().toBuffer() }),
  });
  expect((await visitor.page((await read('old-cover')).articleImage)).status).toBe(200);

  expect((await run('ghost-footnotes.json')).dropped).toBeUndefined();
  const page = ok(await visitor.page('/articles/footnotes'));
  for (const id of ['at-costs', 'at-fn1', 'at-fnref1'])
    expect([id, page.includes(`href="#${id}"`), page.includes(`id="${id}"`)]).toEqual([id, true, true]);

  await run('substack-old-picture');
  expect((await read('bucket')).articleBody).toBe(
    '<figure><img src="https://cdn.example.com/image/fetch/w_1456,c_limit/x.jpg" alt="" /></figure>',
  );

  await run('articles-windows-1251.csv');
  expect(await liveArticles(site)).toHaveProperty(['Порт снова открыт']);

  await run('articles-search.csv');
  for (const word of ['서울', '정부', 'کتابهای', 'كرمان']) {
    const hits = ok(await visitor.get(`/search?q=${encodeURIComponent(word)}`));
    expect([word, hits.length]).toEqual([word, 1]);
  }

  expect((await run('readers-addresses.csv')).created.users).toBe(7);
  expect((await run('readers-windows-1250.csv', { dryRun: true })).warnings).toContainEqual(
    expect.stringMatching(/encoding was taken to be \w/),
  );
  await run('readers-windows-1250.csv', { encoding: 'windows-1250' });
  expect((await rowsOf(site, 'users')).map(({ name }) => name)).toContain('Łucja Przykładowa');
});
