import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { decodeHTML } from 'entities';
import { describe, expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { hasSamples, samples } from '../support/real-samples.ts';
import { startSite } from '../support/site.ts';

const wordsOf = (html) =>
  decodeHTML(html.replace(/<br\s*\/?>|<\/p>/g, ' ').replace(/<[^>]*>/g, ''))
    .replace(/\s+/g, ' ')
    .trim();

async function imported(file) {
  const { platform, clock } = await siteForTest({}, startSite);
  // Before the dates for which the samples are scheduled.
  clock.advance(Date.UTC(2026, 11, 1) - Date.now());
  const report = await runImport(platform, { path: resolve(samples, file) });
  const articles = await platform.db
    .selectFrom('articles')
    .innerJoin('revisions', 'articleId', 'id')
    .selectAll()
    .execute();
  const states = {};
  for (const { status } of articles) states[status] = (states[status] ?? 0) + 1;
  return { ...report, articles, states, pages: await platform.db.selectFrom('pages').selectAll().execute() };
}

describe.runIf(hasSamples)('real exports', () => {
  test.each([
    ['wp-coauthors.xml', ['Ann Sample and Bo Sample', 'Guest Sample']],
    ['wp-author-email-byline.xml', ['Old Paper']],
  ])('%s has its bylines', async (file, names) => {
    const site = await siteForTest({}, startSite);
    await runImport(site.platform, { path: resolve(samples, 'field', file) });
    const articles = ok(await site.visitor().get('/approvedArticles'));
    expect(articles.map(({ authorName }) => authorName).sort()).toEqual(names);
  });

  test.each([
    [
      'wp-cover-without-attachment.xml',
      '<p>Text.</p>',
      /Cover story.*cover is not in this file.*All content/,
    ],
    [
      'wp-script-embeds.xml',
      /chart:<.p><figure data-block="embed"><a href="[^"]*flourish.studio.visualisation.1.".*code:<.p><p><a href="https:..gist[^>]*>[^<]*<.a><.p><p>The end/,
      /Script embeds.*script.*gist.example.com/,
    ],
    [
      'wp-shortcodes.xml',
      /<pre data-language="csharp"><code>if \(a\) \{\n {4}go\(\);\n\}<.code><.pre><p><a href="https:..maps.example.com.embed\?mid=1&amp;w=640">/,
      /Code and map.*is a link/,
    ],
    [
      'wp-podcast.xml',
      /<figure data-block="audio"><a href="https:..media.example.com.one.mp3">/,
      /old address/,
    ],
    ['wp-markup.xml', /^<p dir="rtl">BBC.*<ol type="a">.*Add 1\/2 cup/, /Markup.*formula/],
  ])('%s arrives as it was, or says what is lost', async (file, html, warning) => {
    const { articles, warnings } = await imported(`field/${file}`);
    expect(articles[0].html).toMatch(html);
    expect(warnings).toEqual([expect.stringMatching(warning)]);
  });

  test("WordPress's theme test", async () => {
    const { created, skipped, states, warnings } = await imported('wordpress/theme-unit-test.xml');
    expect([created.articles, created.pages, skipped.menuItems]).toEqual([58, 21, 70]);
    expect(states).toEqual({ approved: 55, unpublished: 2, scheduled: 1 });
    expect(warnings).toContainEqual(expect.stringContaining('protected by a password'));
  });

  test("WordPress's block editor loses no paragraph, list item, cell or caption", async () => {
    const { states, articles, pages } = await imported('wordpress/block-editor.xml');
    expect([states, pages.length]).toEqual([{ approved: 61 }, 1]);
    const html = [...articles, ...pages].map((story) => story.html).join('');
    expect(html).not.toMatch(/wp:|<!--/);
    const source = readFileSync(resolve(samples, 'wordpress/block-editor.xml'), 'utf8');
    for (const tag of ['table', 'ol', 'li', 'td']) {
      const count = (text) => text.split(new RegExp(`<${tag}\\b[^>]*>`)).length;
      expect([tag, count(html) >= count(source)]).toEqual([tag, true]);
    }
    const kept = wordsOf(html);
    const pieces = [...source.matchAll(/<(p|li|td|figcaption)\b[^>]*>([^<]+)<\/\1>/g)].map((found) =>
      wordsOf(found[2]),
    );
    expect(pieces.length).toBeGreaterThan(500);
    expect(pieces.filter((piece) => !kept.includes(piece) && !piece.includes('['))).toEqual([]);
  });

  test('WXR 1.0', async () => {
    const { states, pages } = await imported('wordpress/wxr-1.0.xml');
    expect([states, pages.length]).toEqual([{ approved: 3 }, 3]);
  });

  test('Ghost', async () => {
    const { states, articles, pages } = await imported('ghost/export.json');
    expect([states, pages.length]).toEqual([{ approved: 4, unpublished: 1, scheduled: 1 }, 1]);
    expect(articles.filter(({ isPremium }) => isPremium)).toHaveLength(2);
    expect(JSON.stringify(articles)).not.toMatch(/GHOST_URL|internal/);
    expect(articles.map(({ html }) => html).join()).toContain('href="/articles/');
  });

  test('Substack', async () => {
    const { states, pages } = await imported('substack');
    expect([states, pages.length]).toEqual([{ approved: 3, unpublished: 1 }, 1]);
  });
});
