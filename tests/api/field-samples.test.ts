import { readFileSync } from 'node:fs';
import sharp from 'sharp';
import { describe, expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { hasSamples, samples } from '../support/real-samples.ts';

async function imported(file, options) {
  const site = await siteForTest();
  const report = await runImport(site.platform, { path: `${samples}/field/${file}`, ...options });
  const visitor = site.visitor();
  const articles = ok(await visitor.get('/approvedArticles'));
  const readers = ok(await site.admin.get('/users')).filter(({ email }) => email !== site.admin.email);
  return { ...report, visitor, articles, readers };
}

describe.runIf(hasSamples)('files after faults seen in the field', () => {
  test('Russian in Windows-1251 is read unasked', async () => {
    const { articles } = await imported('articles-windows-1251.csv');
    expect(articles.map(({ articleTitle }) => articleTitle)).toEqual(['Порт снова открыт']);
  });

  test('a file too short to tell names the guess, and is right with its encoding', async () => {
    const { encodings, warnings } = await imported('readers-windows-1250.csv', { dryRun: true });
    expect(warnings).toEqual([expect.stringContaining(`taken to be ${Object.keys(encodings)[0]}`)]);
    const { readers } = await imported('readers-windows-1250.csv', { encoding: 'windows-1250' });
    expect(readers.map(({ name }) => name)).toEqual(['Łucja Przykładowa']);
  });

  test('a Unicode domain, an accented mailbox and a name with an address are readers', async () => {
    const { readers } = await imported('readers-addresses.csv');
    expect(readers.map(({ name }) => name).sort()).toEqual(
      'Accent,Angle,Apostrophe,Plus,Punycode,Spaces,Unicode domain'.split(','),
    );
  });

  test('Korean and Persian are found as people type them', async () => {
    const { visitor } = await imported('articles-search.csv');
    const [korean, persian] = ['서울에서 열린 축제', 'کتاب\u200Cهای تازه'];
    const searches = { 서울: korean, 정부: korean, کتابهای: persian, كرمان: persian };
    for (const [q, title] of Object.entries(searches)) {
      const hits = ok(await visitor.get(`/search?${new URLSearchParams({ q })}`));
      expect([q, hits.map(({ articleTitle }) => articleTitle)]).toEqual([q, [title]]);
    }
  });

  test('a tall picture keeps its width', async () => {
    const { admin } = await siteForTest();
    const { data } = ok(
      await admin.upload(readFileSync(`${samples}/field/tall-infographic.png`), 'tall.png'),
    );
    const { bytes } = await admin.page(new URL(data.display_url, admin.origin).pathname);
    expect((await sharp(bytes).metadata()).width).toBe(800);
  });

  test("early Ghost's cover arrives", async () => {
    const { articles } = await imported('ghost-0x-cover.json', { oldSite: 'https://old.example.com' });
    expect(articles[0].articleImage).toBe('https://old.example.com/content/images/a.jpg');
  });

  test('the links to a heading, to a note and back all land on the page', async () => {
    const { visitor, articles } = await imported('ghost-footnotes.json');
    const html = ok(await visitor.page(articles[0].path));
    for (const id of ['at-costs', 'at-fn1', 'at-fnref1']) {
      expect(html).toContain(`href="#${id}"`);
      expect(html).toContain(` id="${id}"`);
    }
  });

  test("an author's e-mail address is in no byline, address or feed", async () => {
    const { visitor, articles } = await imported('wp-author-email-byline.xml');
    expect(JSON.stringify(articles)).not.toMatch(/private.?person/i);
    for (const path of ['/', articles[0].path, '/feed.xml', '/sitemap.xml'])
      expect(ok(await visitor.page(path))).not.toMatch(/private.?person/i);
  });

  test("an old Substack picture is the CDN's", async () => {
    const { visitor, articles } = await imported('substack-old-picture');
    const { articleBody } = ok(await visitor.get(`/approvedArticles/${articles[0]._id}`));
    expect(articleBody).toContain('src="https://cdn.example.com/image/fetch/w_1456,c_limit/x.jpg"');
    expect(articleBody).not.toContain('bucketeer');
  });
});
