import { escapeUTF8 } from 'entities';
import { expect, test } from 'vitest';
import { substackPosts } from '#server/features/operations/import/substack/substack-posts.ts';
import { blockOf, converted, linkTo } from '../support/converted.ts';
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
  expect(converted(story).html).toBe(
    `<p>All</p><hr data-cut />${blockOf('audio', 'https://sample.example/a.mp3', '1 &lt; 2')}<p>Paid</p>`,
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

const card = (name, data, inner = '', tag = 'div') =>
  `<${tag} class="${name}" data-attrs="${escapeUTF8(JSON.stringify(data))}">${inner}</${tag}>`;
const img = (src, alt = '') => `<img src="${src}" alt="${alt}" />`;
const bucket = 'https://bucketeer-00aa.s3.amazonaws.com/public/images/1.jpg';
const moved = 'https://substack-post-media.s3.amazonaws.com/public/images/1.jpg';
const copy = (width) => `https://cdn.example/image/fetch/w_${width},c_limit/1.jpg`;
const button = (href, label) =>
  `<p class="button-wrapper"><a class="button primary" href="${href}"><span>${label}</span></a></p>`;
const mark = (id) => `<a class="footnote-anchor" id="footnote-anchor-${id}" href="#footnote-${id}">${id}</a>`;
const raised = (id) => `<sup><a id="footnote-anchor-${id}" href="#footnote-${id}">${id}</a></sup>`;
const file = (name) =>
  `<div class="file-embed-wrapper"><div class="file-embed-details-h1">Minutes</div><div class="file-embed-details-h2">1KB</div><a class="file-embed-button wide" href="https://a.example/${name}">Download</a></div>`;

test.each([
  [
    'buttons',
    `${button('https://sample.substack.com/subscribe?', 'Join')}${button('https://a.example/', 'Tickets')}<div class="subscription-widget-wrap"><p>Sign up</p><form><input></form></div>`,
    '<p data-block="button"><a href="https://a.example/">Tickets</a></p>',
    ['Join', 'Sign up'],
  ],
  [
    'buttons with captions',
    `<div class="captioned-button-wrap"><p>Thanks.</p>${button('%%share_url%%', 'Share')}</div><div class="captioned-button-wrap"><p>Help.</p>${button('https://a.example/', 'Give')}</div>`,
    '<p>Help.</p><p data-block="button"><a href="https://a.example/">Give</a></p>',
    ['Thanks. Share'],
  ],
  [
    'an older picture, from its srcset',
    `<div class="captioned-image-container"><figure><a class="image-link" href="${copy(9)}"><picture><img src="${bucket}" srcset="${copy(424)} 424w, ${copy(1456)} 1456w" class="sizing-large" alt="Quay"></picture><div class="image-link-expand"><svg></svg></div></a><figcaption>At <em>dawn</em></figcaption></figure></div>`,
    `<figure data-width="wide">${img(copy(1456), 'Quay')}<figcaption>At <em>dawn</em></figcaption></figure>`,
  ],
  [
    'a picture that is a link, and pictures in older forms',
    `<a class="image-link" href="https://a.example/">${img(bucket)}</a>${card('image3', { src: bucket, title: 'Quay' })}<p>${img(bucket)}</p>`,
    `<figure><a href="https://a.example/">${img(moved)}</a></figure><figure>${img(moved, 'Quay')}<figcaption>Quay</figcaption></figure><figure>${img(moved)}</figure>`,
  ],
  [
    'a gallery',
    card('image-gallery-embed', {
      gallery: { images: [{ src: bucket }, { src: copy(2) }], caption: '<Quay>' },
    }),
    `<figure data-block="gallery"><figure>${img(moved)}</figure><figure>${img(copy(2))}</figure><figcaption>&lt;Quay&gt;</figcaption></figure>`,
  ],
  [
    'footnotes, new and old',
    `<p>One${mark(1)} two${mark(2)}</p><div class="footnote"><a id="footnote-1" class="footnote-number" href="#footnote-anchor-1">1</a><div class="footnote-content"><p>By ${card('mention-wrap', { name: 'The Desk', id: 5 }, '', 'span')}</p></div></div><div class="footnote" id="footnote-2"><a class="footnote-number">2</a><div class="footnote-content"><p>A</p><p>B</p></div></div>`,
    `<p>One${raised(1)} two${raised(2)}</p><ol data-block="footnotes"><li id="footnote-1"><p>By <a href="https://open.substack.com/users/5">The Desk</a></p></li><li id="footnote-2"><p>A</p><p>B</p></li></ol>`,
  ],
  [
    'a pull quote, a callout and a verse',
    '<div class="pullquote"><p>Said</p></div><div class="callout-block"><h4>Note</h4><p>Text</p></div><div class="preformatted-block"><label class="hide-text">Hint</label><pre class="text">a\n  b</pre></div>',
    '<blockquote data-block="pull"><p>Said</p></blockquote><aside data-block="facts"><h4>Note</h4><p>Text</p></aside><pre>a\n  b</pre>',
  ],
  [
    'code, a gist and LaTeX',
    card('highlighted_code_block', { language: 'sh' }, '<pre><code class="language-sh">ls</code></pre>') +
      card(
        'github-gist',
        {},
        '<table><tr><td class="blob-code">a</td></tr><tr><td class="blob-code"> b</td></tr></table>',
      ) +
      card('latex-rendered', { persistentExpression: 'a<\\frac12' }),
    '<pre data-language="sh"><code>ls</code></pre><pre><code>a\n b</code></pre><pre data-language="latex"><code>a&lt;\\frac12</code></pre>',
    ['a<\\frac12'],
  ],
  [
    'videos that only their data names',
    card('youtube-wrap', { videoId: 'abcdefghijk', startTime: '90', endTime: null }) +
      card('vimeo-wrap', { videoId: '12', videoKey: '' }),
    blockOf('embed', 'https://www.youtube.com/watch?v=abcdefghijk&amp;t=90', 'Video on YouTube') +
      blockOf('embed', 'https://vimeo.com/12', 'Video on Vimeo'),
  ],
  [
    'frames with titles',
    card(
      'datawrapper-wrap',
      { title: 'Rents' },
      '<iframe src="https://datawrapper.dwcdn.net/AbC12/2/"></iframe><script>resize()</script>',
    ) +
      card(
        'soundcloud-wrap',
        { title: 'Mix', targetUrl: 'https://soundcloud.com/a/mix' },
        '<iframe src="https://w.soundcloud.com/player/"></iframe>',
      ) +
      card('bandcamp-wrap', { title: 'Song' }, '<iframe src="https://a.example/player"></iframe>'),
    blockOf('embed', 'https://datawrapper.dwcdn.net/AbC12/2/', 'Rents') +
      blockOf('embed', 'https://soundcloud.com/a/mix', 'Mix') +
      linkTo('https://a.example/player', 'Song'),
    ['https://a.example/player'],
  ],
  [
    'posts from networks',
    card('twitter-embed', {
      url: 'https://x.com/a/status/1',
      full_text: 'Fish &amp; <span>chips</span>\n\nToday',
      name: 'Desk',
      username: 'a',
      photos: [{ img_url: copy(1) }],
      quoted_tweet: {},
    }) +
      card('instagram-embed-wrap', { instagram_id: 'Ab', title: 'Quay', author_name: '@desk' }) +
      card('comment', { url: 'https://a.example/note', comment: { body: 'A note', name: 'Desk' } }),
    `<blockquote><p>Fish &amp; chips</p><p>Today</p><figure>${img(copy(1))}</figure>${linkTo('https://x.com/a/status/1', 'Desk @a')}</blockquote><blockquote><p>Quay</p>${linkTo('https://www.instagram.com/p/Ab/', '@desk')}</blockquote><blockquote><p>A note</p>${linkTo('https://a.example/note', 'Desk')}</blockquote>`,
    ['https://x.com/a/status/1', 'https://www.instagram.com/p/Ab/', 'https://a.example/note'],
  ],
  [
    'files',
    file('a.pdf') + file('a.xlsx'),
    blockOf('document', 'https://a.example/a.pdf', 'Minutes') + linkTo('https://a.example/a.xlsx', 'Minutes'),
    ['https://a.example/a.xlsx'],
  ],
  [
    'posts of this site and of another, escaped twice',
    card('digest-post-embed', { id: 7, canonical_url: 'https://own.example/p/tides', title: 'Tides' }) +
      card('embedded-post-wrap', {
        url: 'https://a.example/p/b',
        title: 'B',
        truncated_body_text: 'About',
        cover_image: copy(1),
      }).replaceAll('&', '&amp;'),
    '<p data-block="related"><a href="/p/tides">Tides</a></p><p><a href="https://a.example/p/b">B</a><br />About</p>',
    [copy(1)],
  ],
  [
    'the addresses of a heading',
    [
      'https://own.example/i/7/fares',
      'https://open.substack.com/pub/sample/p/tides#%C2%A7fares',
      'https://a.example/p/b#§c',
    ]
      .map((href) => linkTo(href, 'Go'))
      .join(''),
    ['/p/tides#fares', '/p/tides#fares', 'https://a.example/p/b#§c']
      .map((href) => linkTo(href, 'Go'))
      .join(''),
  ],
  [
    'what only Substack holds',
    card('native-video-embed', { mediaUploadId: 'v1' }) +
      card('native-audio-embed', { mediaUploadId: 'a1' }) +
      card('poll-embed', { id: 3 }) +
      card('recipe-embed', { id: 4 }),
    '',
    ['v1', 'a1', '3', 'recipe-embed'],
  ],
  ['a share price', `<p>Up ${card('cashtag-wrap', { symbol: '$AB' }, '', 'span')}</p>`, '<p>Up $AB</p>'],
  ['a card with broken data', '<div class="tweet" data-attrs="{broken"><p>Kept</p></div>', '<p>Kept</p>'],
])('Substack’s markup for %s', async (_, html, stored, dropped = []) => {
  const [story] = await read(exportOf({ html }));
  expect(converted(story)).toEqual({ html: stored, dropped });
});

test('a post whose file is empty arrives with a warning', async () => {
  const [{ warnings }] = await read(exportOf({ html: '' }));
  expect(warnings).toEqual(['Its text, posts/7.tides.html, is empty.']);
});
