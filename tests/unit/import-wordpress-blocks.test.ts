import { expect, test } from 'vitest';
import { wordpress } from '#server/features/operations/import/wordpress/format.ts';
import { blockOf, converted, linkTo } from '../support/converted.ts';
import { fileOf, itemsIn } from '../support/import-files.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const at = (name) => `https://x.example/${name}`;
const img = (id, alt = '') => `<img src="${at(id)}.jpg" alt="${alt}" />`;
const figure = (id, alt) => `<figure>${img(id, alt)}</figure>`;
const gallery = (inner) => `<figure data-block="gallery">${inner}</figure>`;
const film = (caption) => blockOf('embed', 'https://vimeo.com/12', 'Video on Vimeo', caption);

function block(name, html, settings) {
  const opening = `<!-- wp:${name} ${settings ? `${JSON.stringify(settings)} ` : ''}`;
  return html ? `${opening}-->\n${html}\n<!-- /wp:${name} -->` : `${opening}/-->`;
}
const words = (text, settings) => block('paragraph', `<p>${text}</p>`, settings);
const box = (name, html, settings) => block(name, `<div class="wp-block-${name}">${html}</div>`, settings);
const picture = (id) => block('image', `<figure class="wp-block-image">${img(id)}</figure>`);

const library = [
  ...[15, 16].map((id) => ({ id, post_type: 'attachment', attachment_url: at(`${id}.jpg`), post_parent: 1 })),
  { id: 7, post_type: 'attachment', attachment_url: at('7.jpg'), meta: { _wp_attachment_image_alt: 'Quay' } },
  { id: 8, post_type: 'attachment', attachment_url: at('8.jpg'), excerpt: 'By <a href="/desk">the desk</a>' },
  { id: 9, post_type: 'attachment', attachment_url: at('9.mp3'), title: 'Foghorn', post_parent: 1 },
  {
    id: 20,
    post_type: 'wp_block',
    content:
      words('Ask us.') + words('Who', { metadata: { name: 'Sign' } }) + block('block', '', { ref: 20 }),
  },
  { id: 21, post_type: 'wp_block', content: words('Secret'), status: 'private' },
  { id: 22, post_type: 'wp_block', content: block('jetpack/paywall') },
  { id: 23, post_type: 'wp_block', content: block('block', '', { ref: 24 }).repeat(400) },
  { id: 24, post_type: 'wp_block', content: 'x'.repeat(10_000) },
];
const read = async (...posts) =>
  itemsIn(
    fileOf(wordpressExport([...posts.map((post, place) => ({ id: place + 1, ...post })), ...library])),
    wordpress,
  );

async function expectStored(_name, post, html, dropped = []) {
  const [story] = await read(typeof post === 'string' ? { content: post } : post);
  expect(converted(story)).toEqual({ html, dropped });
}

test.each([
  [
    'text',
    block('heading', '<h2 class="wp-block-heading" id="one">One</h2>') +
      block(
        'list',
        `<ol style="list-style-type:lower-alpha">${block('list-item', '<li>A</li>').replaceAll('\n', '')}</ol>`,
      ) +
      block('quote', `<blockquote>${words('Said')}<cite>The desk</cite></blockquote>`) +
      block('details', `<details><summary>Why</summary>${words('So')}</details>`) +
      block('verse', '<pre class="wp-block-verse">A\n  b</pre>') +
      block('preformatted', '<pre>C<br>d</pre>') +
      block('code', '<pre><code>  &#91;gallery]</code></pre>', { language: 'php' }) +
      block('table', '<figure><table><tr><td>1</td></tr></table><figcaption>Sums</figcaption></figure>'),
    '<h2 id="one">One</h2><ol type="a"><li>A</li></ol><blockquote><p>Said</p><p><cite>The desk</cite></p></blockquote><p>Why</p><p>So</p><pre>A\n  b</pre><pre>C\nd</pre><pre data-language="php"><code>  [gallery]</code></pre><table><tr><td>1</td></tr></table><p><em>Sums</em></p>',
  ],
  [
    'layout',
    box('group', box('columns', box('column', words('A')) + box('column', ''))) +
      box('text-columns', '<div><p>B</p></div>') +
      box('media-text', `<figure>${img(1)}</figure><div>${words('C')}</div>`) +
      block('spacer', '<div aria-hidden="true"></div>') +
      block('more', '<!--more-->') +
      block('nextpage', '<!--nextpage-->') +
      block('separator', '<hr/>') +
      block('html', '<b>D</b>'),
    `<p>A</p><p>B</p>${figure(1)}<p>C</p><hr /><p><strong>D</strong></p>`,
  ],
  [
    'accordions and tabs',
    box(
      'accordion',
      box(
        'accordion-item',
        block(
          'accordion-heading',
          '<h3><button><span>Fares</span><span aria-hidden="true">+</span></button></h3>',
        ) + box('accordion-panel', words('Low')),
      ),
    ) +
      box(
        'tabs',
        `<h3 class="tabs__title">Contents</h3>${block('tab', `<section>${words('Early')}</section>`, { label: 'Monday' })}`,
      ) +
      box(
        'tabs',
        block('tab-list', '<div role="tablist"><button role="tab">Friday</button></div>') +
          box('tab-panels', block('tab-panel', `<section>${words('Late')}</section>`, { label: 'Friday' })),
      ),
    '<h3>Fares</h3><p>Low</p><h4>Monday</h4><p>Early</p><h4>Friday</h4><p>Late</p>',
  ],
  [
    'a pull quote',
    block('pullquote', '<figure><blockquote><p>Said</p><cite>The desk</cite></blockquote></figure>'),
    '<blockquote data-block="pull"><p>Said</p><p><cite>The desk</cite></p></blockquote>',
  ],
  [
    'buttons and social links',
    box('buttons', box('button', `<a href="${at('go')}">Go</a>`) + box('button', '<a>Idle</a>')) +
      block('social-links', `<ul>${block('social-link', '', { url: 'x.example/us' })}</ul>`),
    `<p data-block="button"><a href="${at('go')}">Go</a></p><p>Idle</p><ul><li>${linkTo(at('us'))}</li></ul>`,
  ],
  [
    'a picture whose description is in the library',
    block(
      'image',
      `<figure class="alignfull"><img src="${at('7-90x60.jpg')}" alt="" class="wp-image-7"/></figure>`,
    ),
    `<figure data-width="full">${img('7-90x60', 'Quay')}</figure>`,
  ],
  [
    'galleries of every age',
    block(
      'gallery',
      `<figure class="wp-block-gallery">${picture(1)}${picture(2)}<figcaption>Both</figcaption></figure>`,
    ) +
      block(
        'gallery',
        `<figure class="wp-block-gallery"><ul>${[1, 2].map((id) => `<li><figure><a href="/${id}/">${img(id)}</a></figure></li>`).join('')}</ul></figure>`,
        { linkTo: 'attachment' },
      ) +
      block('gallery', '', { ids: [7, 99] }),
    gallery(`${figure(1)}${figure(2)}<figcaption>Both</figcaption>`) +
      gallery(figure(1) + figure(2)) +
      figure(7, 'Quay'),
    ['attachment 99'],
  ],
  [
    'covers of every age',
    box(
      'cover',
      `<img class="wp-block-cover__image-background" src="${at('1.jpg')}"/><div>${words('A')}</div>`,
      { align: 'wide' },
    ) +
      box('cover', `<div role="img" class="wp-block-cover__image-background"></div>${words('B')}`, {
        url: at('2.jpg'),
        alt: 'Fixed',
      }) +
      box('cover-image', '<p>C</p>', { url: at('3.jpg') }) +
      box('cover', `<video src="${at('4.mp4')}"></video>`, { url: at('4.mp4'), backgroundType: 'video' }),
    `<figure data-width="wide">${img(1)}</figure><p>A</p>${figure(2, 'Fixed')}<p>B</p>${figure(3)}<p>C</p>${blockOf('video', at('4.mp4'), '4.mp4')}`,
  ],
  [
    'a cover with a film of another site behind it',
    box(
      'cover',
      `<figure class="wp-block-cover__embed-background"><div>https://vimeo.com/12</div></figure><div>${words('A')}</div>`,
      { url: 'https://vimeo.com/12', backgroundType: 'embed-video' },
    ),
    `${film()}<p>A</p>`,
  ],
  [
    'a gallery that saves only its caption',
    block('gallery', '<figcaption>All</figcaption>', { dynamicContent: { source: 'core/attached-media' } }),
    gallery(`${figure(15)}${figure(16)}<figcaption>All</figcaption>`),
  ],
  [
    'a picture that leads to its larger self, and one that leads to another',
    [1, 2]
      .map((id) => block('image', `<figure><a href="${at(id)}.jpg">${img('1-90x60')}</a></figure>`))
      .join(''),
    `${figure('1-90x60')}<figure><a href="${at(2)}.jpg">${img('1-90x60')}</a></figure>`,
  ],
  [
    'an upload that cannot be copied',
    box('file', `<a href="${at('wp-content/uploads/a.xlsx')}">Sums</a>`),
    linkTo(at('wp-content/uploads/a.xlsx'), 'Sums'),
    [at('wp-content/uploads/a.xlsx')],
  ],
  [
    'files and recordings',
    box(
      'file',
      `<object data="${at('m.pdf')}"></object><a href="/m/">Minutes</a><a href="${at('m.pdf')}" class="wp-block-file__button">Download</a>`,
      { href: at('m.pdf') },
    ) +
      box('file', `<a href="${at('a.zip')}">All</a>`) +
      block('audio', `<figure><audio src="${at('9.mp3')}"></audio><figcaption>Loud</figcaption></figure>`, {
        id: 9,
      }) +
      block(
        'playlist',
        `<figure><ol>${block('playlist-track', '', { src: at('t.mp3'), title: 'Tide', artist: 'Choir' })}</ol></figure>`,
      ),
    blockOf('document', at('m.pdf'), 'Minutes') +
      linkTo(at('a.zip'), 'All') +
      blockOf('audio', at('9.mp3'), 'Foghorn', 'Loud') +
      blockOf('audio', at('t.mp3'), 'Tide – Choir'),
  ],
  [
    'embeds of every age',
    block('embed', '<figure><div>\nhttps://vimeo.com/12\n</div><figcaption>Launch</figcaption></figure>', {
      url: 'https://vimeo.com/12',
    }) +
      block('core-embed/vimeo', '<figure><div>\nhttps://vimeo.com/12\n</div></figure>') +
      block('embed', '', { url: at('v') }),
    film('Launch') + film() + linkTo(at('v')),
    [at('v')],
  ],
  [
    'a tweet, whose words are kept beside the post',
    {
      content: 'https://twitter.com/a/status/5',
      meta: {
        _oembed_ab:
          '<blockquote class="twitter-tweet"><p>Tide</p>\n<a href="https://twitter.com/a/status/5">May</a></blockquote>',
      },
    },
    `<blockquote><p>Tide</p>${linkTo('https://twitter.com/a/status/5', 'May')}</blockquote>`,
    ['https://twitter.com/a/status/5'],
  ],
  [
    'a formula that was saved only as its source',
    block('math', '', { latex: 'x^2' }) +
      box('math', '<math display="block"><semantics><annotation>x^2</annotation></semantics></math>'),
    '<pre data-language="latex"><code>x^2</code></pre>'.repeat(2),
  ],
  [
    'footnotes',
    {
      content:
        words('Up<sup data-fn="n"><a href="#n" id="n-link">1</a></sup>') + block('footnotes') + words('End'),
      meta: { footnotes: JSON.stringify([{ id: 'n', content: 'By <em>two</em>' }]) },
    },
    '<p>Up<sup><a id="n-link" href="#n">1</a></sup></p><ol data-block="footnotes"><li id="n">By <em>two</em></li></ol><p>End</p>',
  ],
  [
    'reusable blocks',
    block('block', '', { ref: 20, content: { Sign: { content: 'The desk' } } }) +
      block('block', '', { ref: 21 }),
    '<p>Ask us.</p><p>The desk</p>',
    ['21'],
  ],
  [
    'words that are bound to a field',
    {
      content: ['fare', '_key']
        .map((key) =>
          words('None', { metadata: { bindings: { content: { source: 'core/post-meta', args: { key } } } } }),
        )
        .join(''),
      meta: { fare: 'Two pounds', _key: 'Secret' },
    },
    '<p>Two pounds</p><p>None</p>',
  ],
  ['a hidden block', words('Secret', { metadata: { blockVisibility: false } }), '', ['paragraph']],
  [
    'blocks that are filled in later',
    box(
      'query',
      words('More') + block('post-template', block('post-title')) + block('query-no-results', words('None')),
    ) +
      block('navigation', block('navigation-link', '', { label: 'Us', url: at('us') })) +
      block('rss', '', { feedURL: at('feed') }) +
      box('shop/basket', ''),
    `<p>More</p>${linkTo(at('us'), 'Us')}`,
    ['query', 'navigation', `rss ${at('feed')}`, 'shop/basket'],
  ],
])('blocks: %s', expectStored);

test('each core block that saves no HTML is named', async () => {
  const names =
    'archives avatar breadcrumbs calendar categories comment-author-avatar comment-author-name comment-content comment-date comment-edit-link comment-reply-link comment-template comments comments-pagination comments-pagination-next comments-pagination-numbers comments-pagination-previous comments-title home-link icon latest-comments latest-posts loginout navigation-overlay-close page-list page-list-item pattern post-author post-author-biography post-author-name post-comment post-comments-count post-comments-form post-comments-link post-content post-date post-excerpt post-featured-image post-navigation-link post-terms post-time-to-read post-title query-pagination query-pagination-next query-pagination-numbers query-pagination-previous query-title query-total read-more search site-logo site-tagline site-title table-of-contents tag-cloud template-part term-count term-description term-name term-template terms-query'.split(
      ' ',
    );
  await expectStored('', names.map((name) => block(name)).join(''), '', names);
});

test.each([
  [
    'embeds',
    '[embed]https://vimeo.com/12[/embed]\n\n[vimeo 12]\n\nA\nhttps://vimeo.com/12\n<p>https://vimeo.com/12</p>',
    `${film()}${film()}<p>A</p>${film()}${film()}`,
  ],
  [
    'a post of the same site',
    'https://old.example.com/other/',
    '<p data-block="related"><a href="https://old.example.com/other/">https://old.example.com/other/</a></p>',
  ],
  [
    "links to an upload's own page",
    `<a href="/2020/03/post-7/">${img(7)}</a>\n\n<a href='/?attachment_id=9'>Hear</a> <a href="${at('2020/03/post-7/')}">Other</a>`,
    `${figure(7)}<p><a href="${at('9.mp3')}">Hear</a> <a href="${at('2020/03/post-7/')}">Other</a></p>`,
  ],
  ['a map', `[googlemaps ${at('m?a=1&amp;b=2')}]`, linkTo(at('m?a=1&amp;b=2')), [at('m?a=1&b=2')]],
  [
    'recordings',
    `[video poster="${at('p.jpg')}" mp4="${at('v.mp4')}"][/video] [audio] [playlist ids="9"]\n${at('b.mp3')}`,
    blockOf('video', at('v.mp4'), 'v.mp4') +
      blockOf('audio', at('9.mp3'), 'Foghorn').repeat(2) +
      blockOf('audio', at('b.mp3'), 'b.mp3'),
    [at('p.jpg')],
  ],
  [
    'a gallery in a block',
    block('shortcode', '[gallery ids="7,8"]'),
    gallery(
      `${figure(7, 'Quay')}<figure>${img(8)}<figcaption>By <a href="/desk">the desk</a></figcaption></figure>`,
    ),
  ],
  [
    'code',
    '[code lang="html"]\n<b>\n\n  [gallery] &amp;&amp;\nhttps://vimeo.com/12\n[/code]\n[python]a[0][/python] [c] stays',
    '<pre data-language="html"><code>&lt;b&gt;\n\n  [gallery] &amp;&amp;\nhttps://vimeo.com/12</code></pre><pre data-language="python"><code>a[0]</code></pre><p>[c] stays</p>',
  ],
  [
    'a note',
    'Up[efn_note]By two[/efn_note].',
    '<p>Up<sup><a id="note-1-link" href="#note-1">1</a></sup>.</p><ol data-block="footnotes"><li id="note-1">By two</li></ol>',
  ],
  [
    "a plugin's, and one that is written about",
    '[form id=3] [[gallery]]',
    '<p>[form id=3] [gallery]</p>',
    ['[form]'],
  ],
  [
    'enclosures, unless the text plays them',
    {
      content: `<audio src="${at('a.mp3?_=1')}"></audio>`,
      meta: { enclosure: `${at('a.mp3')}\n12\naudio/mpeg`, audio_file: at('b.mp3') },
    },
    blockOf('audio', at('a.mp3?_=1'), 'a.mp3') + blockOf('audio', at('b.mp3'), 'b.mp3'),
  ],
])('shortcodes and addresses: %s', expectStored);

test('a cover is found wherever it was kept, and one that is not in the file is named', async () => {
  const metas = [
    { _thumbnail_id: 8 },
    { thumbnail: at('t.jpg') },
    { fifu_image_url: at('f') },
    { _thumbnail_id: 0, image: 'yes' },
    { _thumbnail_id: 99 },
  ];
  const stories = await read(...metas.map((meta) => ({ meta })));
  expect(stories.map(({ cover, dropped }) => cover ?? dropped)).toEqual([
    { address: at('8.jpg'), alt: '', caption: 'By the desk' },
    { address: at('t.jpg') },
    { address: at('f') },
    [],
    [{ cause: expect.stringContaining('Tools → Export → All content'), detail: 'attachment 99' }],
  ]);
});

test("a reusable block's paywall counts, and one that multiplies without end costs only its own post", async () => {
  const contents = [22, 23, 20].map((ref) => ({ content: block('block', '', { ref }) }));
  expect(await read(...contents)).toMatchObject([
    { isPremium: true },
    { kind: 'skipped' },
    { isPremium: false },
  ]);
});
