import { expect, test } from 'vitest';
import { sanitise } from '#server/features/base/markup/html.ts';
import { substackPosts } from '#server/features/operations/import/substack/substack-posts.ts';
import { parseHtml } from '#server/features/operations/import/tidy-html.ts';
import { fileOf, folderOf, itemsIn, zipOf } from '../support/import-files.ts';

const header = 'post_id,post_date,is_published,type,audience,title,subtitle,podcast_url\n';

function exportOf({ published = 'true', audience = 'everyone', html = '<p>Sample text.</p>' } = {}) {
  return {
    'posts.csv': `${header}7.tides,2024-03-14T09:30:00.000Z,${published},newsletter,${audience},1 < 2,Fish &amp; chips,\n`,
    'posts/7.tides.html': html,
    'email_list.sample.csv': 'email,active_subscription\n',
  };
}
const read = (files) => itemsIn(folderOf(files), substackPosts);

test('a post is read from the folder, and from a zip that wraps it in another', async () => {
  const story = {
    key: 'substack:7',
    title: '1 < 2',
    standfirst: 'Fish & chips',
    html: '<p>Sample text.</p>',
    state: 'live',
    isPremium: false,
    date: new Date('2024-03-14T09:30Z'),
    oldAddresses: ['/p/tides'],
    base: 'https://sample.substack.com',
  };
  const wrapped = Object.fromEntries(
    Object.entries(exportOf()).map(([path, text]) => [`export/${path}`, text]),
  );
  expect(await read(exportOf())).toMatchObject([story]);
  expect(await itemsIn(fileOf(await zipOf(wrapped)), substackPosts)).toMatchObject([story]);
});

test.each([
  [{ audience: 'only_paid' }, 'live', true],
  [{ audience: 'founding' }, 'live', true],
  [{ audience: 'only_free' }, 'live', true],
  [{ audience: 'friends' }, 'draft', true],
  [{ published: 'FALSE' }, 'draft', false],
  [{ published: '' }, 'draft', false],
])('a post with %j is %s (premium: %s)', async (post, state, isPremium) => {
  expect(await read(exportOf(post))).toMatchObject([{ state, isPremium }]);
});

test('a paywall becomes the cut, before any episode', async () => {
  const files = exportOf({
    audience: 'only_free',
    html: '<p>All</p><div class="paywall-jump"></div><p>Paid</p>',
  });
  files['posts.csv'] = files['posts.csv'].replace(/\n$/, 'https://sample.example/a.mp3\n');
  const [story] = await read(files);
  expect(story.isPremium).toBe(true);
  expect(parseHtml(story.html).render({ link: String })).toMatch(
    /^<p>All<\/p><hr data-cut \/>.*a\.mp3.*Paid/,
  );
});

test('a missing text is reported, and the list alone is refused', async () => {
  const files = exportOf();
  const [missing] = await read({ ...files, 'posts.csv': `${header}8.gone,,true,page,everyone,Gone,,\n` });
  expect(missing).toMatchObject({
    place: 'posts.csv, line 2',
    warnings: [expect.stringContaining('8.gone.html')],
  });
  await expect(read({ 'posts.csv': files['posts.csv'] })).rejects.toThrow('import the whole export');
});

test.each([
  [
    '<p class="button-wrapper"><a href="https://sample.substack.com/subscribe?">Join</a></p><p class="button-wrapper"><a href="https://a.example/">Tickets</a></p><div class="subscription-widget-wrap"><p>Join</p></div>',
    '<p><a href="https://a.example/">Tickets</a></p>',
  ],
  [
    '<div class="captioned-image-container"><figure><a class="image-link" href="https://a.example/big.jpg"><picture><img src="https://a.example/1.jpg" alt="Quay"></picture></a><figcaption>At dawn</figcaption></figure></div>',
    '<figure><img src="https://a.example/1.jpg" alt="Quay" /><figcaption>At dawn</figcaption></figure>',
  ],
  [
    `<div class="image-gallery-embed" data-attrs='{"gallery":{"images":[{"src":"https://a.example/1.jpg"}],"caption":"<Quay>"}}'></div>`,
    '<figure><img src="https://a.example/1.jpg" alt="" /><figcaption>&lt;Quay&gt;</figcaption></figure>',
  ],
  [
    '<p>Fact<a class="footnote-anchor" href="#footnote-1">1</a></p><div class="footnote"><a class="footnote-number">1</a><div class="footnote-content"><p>Source</p></div></div>',
    '<p>Fact<sup>1</sup></p><p><sup>1</sup> Source</p>',
  ],
  [`<p>By <span class="mention-wrap" data-attrs='{"name":"A Sample"}'></span></p>`, '<p>By A Sample</p>'],
  ['<div class="tweet" data-attrs="{broken"><p>Kept</p></div>', '<p>Kept</p>'],
])('a card becomes plain markup (%#)', async (html, plain) => {
  const [story] = await read(exportOf({ html }));
  expect(sanitise(story.html)).toBe(plain);
});

test('a post whose file is empty arrives with a warning', async () => {
  const [{ warnings }] = await read(exportOf({ html: '' }));
  expect(warnings).toEqual(['Its text, posts/7.tides.html, is empty.']);
});
