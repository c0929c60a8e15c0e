import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const hour = 3_600_000;

const pageAt = async (path, reader = visitor) => ok(await reader.page(path));
const correct = async (id, text) => ok(await admin.post(`/articles/${id}/corrections`, { text })).insertedId;
const edit = async (id, fields) => ok(await admin.patch(`/myArticles/${id}`, { publisherName, ...fields }));

test('the corrections page follows the live articles at once, and words each only for those who may read it', async () => {
  const [member, passHolder] = [await site.member(), await site.passHolder()];
  const free = await site.publish({ articleTitle: 'Tide tables' });
  const locked = await site.publish({ articleTitle: 'Dock accounts' });
  const linksToIt = async () =>
    Promise.all(
      ['/', '/sitemap.xml'].map(async (path) =>
        /href="\/allCorrections"|allCorrections<\/loc>/.test(await pageAt(path)),
      ),
    );
  const worded = async (reader) =>
    [...(await pageAt('/allCorrections', reader)).matchAll(/(\w+)MARKER/g)].map(([, word]) => word);
  expect(await linksToIt()).toEqual([false, false]);
  expect(await pageAt('/allCorrections')).toContain('There are no corrections.');

  const first = await correct(free, 'High water is at <b>six</b>. TIDEMARKER');
  site.clock.advance(1000);
  await correct(locked, 'The loss was smaller. DOCKMARKER');
  expect(await linksToIt()).toEqual([true, true]);
  expect(await worded(visitor)).toEqual(['DOCK', 'TIDE']);
  const page = await pageAt('/allCorrections');
  expect(page).toContain('href="/articles/tide-tables#corrections"');
  expect(page).toContain('&lt;b&gt;six');
  expect(await pageAt('/articles/tide-tables')).toContain('All corrections');

  await edit(locked, { access: 'registered' });
  expect([await worded(visitor), await worded(member)]).toEqual([['TIDE'], ['DOCK', 'TIDE']]);
  ok(await admin.patch(`/makePremium/${locked}`));
  expect([await worded(member), await worded(passHolder)]).toEqual([['TIDE'], ['DOCK', 'TIDE']]);
  const paged = await visitor.get('/corrections?limit=1');
  expect(ok(paged)).toMatchObject([{ articleId: locked, articleTitle: 'Dock accounts', text: null }]);
  expect(paged.headers.get('x-total-count')).toBe('2');
  expect(ok(await visitor.get('/corrections?limit=1&page=2'))).toMatchObject([{ _id: first }]);
  expect((await visitor.page('/allCorrections?page=2')).status).toBe(404);
  expect((await visitor.page('/allCorrections?page=x')).status).toBe(400);

  ok(await admin.patch(`/unpublishArticles/${locked}`));
  expect(await pageAt('/allCorrections', passHolder)).not.toMatch(/DOCK|Dock accounts/);
  expect(await linksToIt()).toEqual([true, true]);
  ok(await admin.delete(`/corrections/${first}`));
  expect(await worded(visitor)).toEqual([]);
  expect(await linksToIt()).toEqual([false, false]);
});

test('a story without a picture has its headline as its link card while it is live, if the typeface holds it', async () => {
  const cardOf = async (id) =>
    /"og:image" content="([^"]+)"/.exec(await pageAt(`/articlesDetails/${id}`))?.[1];
  const id = await site.publish({
    articleTitle: 'Tolls & <fees> in Łódź '.repeat(13).trim(),
    articleImage: '',
  });
  const address = (await cardOf(id)).replace(site.url, '');
  const { bytes, headers } = await visitor.page(address);
  expect(headers.get('content-type')).toBe('image/png');
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 1200, height: 630 });
  const middle = await sharp(bytes).extract({ left: 72, top: 200, width: 1000, height: 200 }).toBuffer();
  expect((await sharp(middle).stats()).channels[0].min).toBeLessThan(60);

  ok(await admin.patch(`/unpublishArticles/${id}`));
  expect((await visitor.page(address)).status).toBe(404);
  const japanese = await site.publish({ articleTitle: '港がひらく', articleImage: '' });
  expect(await cardOf(japanese)).toBeUndefined();
  expect((await visitor.page(`/articlesDetails/${japanese}/card.png`)).status).toBe(404);
});

test("a fresh story shows its time in the paper's zone, and says when it was updated unless that was minor", async () => {
  ok(await admin.patch('/site/settings', { timeZone: 'Pacific/Honolulu' }));
  // To 08:00 there.
  site.clock.advance(42 * hour - (site.clock.now().getTime() % (24 * hour)));
  const id = await site.publish({ articleTitle: 'Gale warning', articleImage: '' });
  const timesOn = async (path) =>
    [...(await pageAt(path)).split('<main')[1].matchAll(/<time[^>]*>(.*?)<\/time>/g)].map(([, html]) =>
      html.replace(/<[^>]*>/g, ''),
    );
  const head = async () => (await timesOn('/articles/gale-warning')).slice(0, 2).join(' | ');
  expect(await head()).toMatch(/^\w+ \d+, \d{4}, 08:00 HST/);
  expect((await timesOn('/allArticles'))[0]).toMatch(/^\w{3} \d+, \d{4}, 08:00 HST$/);

  site.clock.advance(hour);
  await edit(id, { articleDescription: 'A gale is coming.', isMinor: true });
  expect(await head()).not.toContain('Updated');
  await edit(id, { articleDescription: 'A storm is coming.' });
  expect(await head()).toMatch(/08:00 HST \| Updated 09:00 HST$/);

  site.clock.advance(24 * hour);
  expect((await timesOn('/allArticles'))[0]).toMatch(/^\w{3} \d+, \d{4}$/);
  await edit(id, { articleDescription: 'The storm has passed.' });
  expect(await head()).toMatch(/^\w+ \d+, \d{4} \| Updated \w{3} \d+, \d{4}, 09:00 HST$/);
});
