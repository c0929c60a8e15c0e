import { blockOf, converted, linkTo } from '../support/converted.ts';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { wordpress } from '#server/features/operations/import/wordpress/format.ts';
import { fileOf, itemsIn, zipOf } from '../support/import-files.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const read = (bytes, options) => itemsIn(fileOf(bytes, 'export.xml'), wordpress, options);
const attachment = (id, fields) => ({
  id,
  post_type: 'attachment',
  attachment_url: `https://x.example/${id}.jpg`,
  ...fields,
});
const img = (id) => `<img src="https://x.example/${id}.jpg" alt="" />`;
const clean = wordpressExport([
  { id: 1, title: 'Café “Nord”', content: 'Déjà vu, à côté.\n\nC:\\new' },
  { id: 2 },
]);

test.each([
  ['blank lines and line breaks', 'One\ntwo\n\n<em>Three</em>', '<p>One<br />two</p><p><em>Three</em></p>'],
  [
    'a list',
    'Before\n<ul>\n<li>One\n<ul><li>Two</li></ul></li>\n</ul>\nAfter',
    '<p>Before</p><ul><li>One<ul><li>Two</li></ul></li></ul><p>After</p>',
  ],
  [
    'preformatted text',
    '<pre>a\n\n  b\nhttps://x.example\n</pre>',
    '<pre>a\n\n  b\nhttps://x.example\n</pre>',
  ],
  ['a quotation', '<blockquote>One\n\nTwo</blockquote>', '<blockquote><p>One</p><p>Two</p></blockquote>'],
  [
    'boxes and definitions',
    '<div>One</div><div>Two</div><dl><dt>A</dt><dd>B</dd></dl>',
    '<p>One</p><p>Two</p><p><strong>A</strong></p><p>B</p>',
  ],
  [
    'a caption',
    `[caption id="a"]<a href="https://x.example/7.jpg">${img(7)}</a> The <b>quay</b>[/caption]`,
    `<figure>${img(7)}<figcaption>The <strong>quay</strong></figcaption></figure>`,
  ],
  [
    'a caption as it was once written',
    `[caption caption="Quay"]${img(7)}[/caption]`,
    `<figure>${img(7)}<figcaption>Quay</figcaption></figure>`,
  ],
  [
    'a gallery by ids',
    '[gallery ids="8,7"]',
    `<figure data-block="gallery"><figure>${img(8)}<figcaption>Eight</figcaption></figure><figure>${img(7)}</figure></figure>`,
  ],
  ["a gallery of the post's uploads", '[gallery]', `<figure>${img(7)}</figure>`],
  [
    'a gallery that was a list',
    `<!-- wp:gallery --><ul class="wp-block-gallery"><li><figure>${img(7)}</figure></li></ul>`,
    `<figure>${img(7)}</figure>`,
  ],
  ['a comment within a paragraph', 'One<!--more--> two', '<p>One two</p>'],
  ['brackets in prose', 'He [the mayor] left', '<p>He [the mayor] left</p>'],
  ['an address on its own line', 'https://x.example/v', linkTo('https://x.example/v')],
  [
    'an audio shortcode',
    '[audio mp3="https://x.example/a.mp3"][/audio]',
    blockOf('audio', 'https://x.example/a.mp3', 'a.mp3'),
  ],
  [
    'a frame',
    '<iframe src="https://www.youtube.com/embed/abcdefghijk?rel=0"></iframe>',
    blockOf('embed', 'https://www.youtube.com/watch?v=abcdefghijk', 'Video on YouTube'),
  ],
  [
    'a video block',
    '<!-- wp:video --><figure><video><source src="https://x.example/v.mp4"></video><figcaption>Launch</figcaption></figure>',
    blockOf('video', 'https://x.example/v.mp4', 'v.mp4', 'Launch'),
  ],
  [
    'blocks, whose line breaks mean nothing',
    '<!-- wp:paragraph -->\n<p>One\ntwo</p>\n<!-- /wp:paragraph -->\n\n<!-- wp:search /-->',
    '<p>One\ntwo</p>',
  ],
  [
    "a table's foot",
    '<table><tfoot><tr><td></td><td>9</td></tr></tfoot></table>',
    '<table><tbody><tr><td></td><td>9</td></tr></tbody></table>',
  ],
])('%s', async (_name, content, expected) => {
  const [story] = await read(
    wordpressExport([
      { id: 1, content },
      attachment(7, { post_parent: 1 }),
      attachment(8, { excerpt: 'Eight' }),
    ]),
  );
  expect(converted(story).html).toBe(expected);
});

test.each([
  ['a byte-order mark', `\uFEFF${clean}`],
  ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
  ['Windows-1252', Buffer.from(clean.replace('“', '\x93').replace('”', '\x94'), 'latin1')],
  ['CRLF', clean.replaceAll('\n', '\r\n')],
  ['gzip', gzipSync(clean)],
  ['a PHP warning before the declaration', ` <br /><b>Warning</b>: 1 < 2 in <b>x.php</b>${clean}`],
  ['an item that is never closed', clean.replace('</item>', '')],
])('an export with %s reads like a clean one', async (_name, bytes) => {
  expect(await read(bytes)).toEqual(await read(clean));
});

test.each(['\u0000', '\u0011', '\u0018', '\u001C'])(
  'the control character %j is dropped with a warning',
  async (character) => {
    const items = await read(clean.replace('C:', `C${character}:`));
    expect(items.pop()).toMatchObject({
      place: 'export.xml, line 6',
      warnings: [expect.stringMatching(/^Control characters/)],
    });
    expect(items).toEqual(await read(clean));
  },
);

test('the files of a zip share their attachments', async () => {
  const zip = await zipOf({
    '1.xml': wordpressExport([{ id: 1, meta: { _thumbnail_id: 7 } }]),
    '2.xml': wordpressExport([{ id: 2 }, attachment(7)]),
  });
  expect(await read(zip)).toMatchObject([
    { cover: { address: 'https://x.example/7.jpg' } },
    { place: '2.xml, line 4' },
  ]);
});

test("a draft's local time is read in the site's zone", async () => {
  const draft = { id: 1, post_date_gmt: '0000-00-00 00:00:00', post_date: '2020-07-01 12:00:00' };
  const [story] = await read(wordpressExport([draft]), { timeZone: 'Europe/Berlin' });
  expect(story.date).toEqual(new Date('2020-07-01T10:00:00Z'));
});

test.each([
  [
    'an external entity',
    clean.replace('<rss', '<!DOCTYPE rss [<!ENTITY x SYSTEM "secret.txt">]><rss'),
    /declares XML entities/,
  ],
  [
    'a self-expanding entity',
    clean.replace('<rss', '<!DOCTYPE rss [<!ENTITY a "&a;&a;">]><rss'),
    /declares XML entities/,
  ],
  [
    'an end between items',
    clean.slice(0, clean.indexOf('</channel>')),
    /export.xml is cut short: it ends at line 8/,
  ],
  ['an end within a text', clean.slice(0, clean.indexOf('vu,')), /is cut short/],
  [
    'tags without end',
    clean.replace('<item>', `<item>${'<a>'.repeat(200)}`),
    /line 4: one item holds too many tags/,
  ],
])('an export with %s is refused by its cause', async (_name, bytes, cause) => {
  await expect(read(bytes)).rejects.toThrow(cause);
});
