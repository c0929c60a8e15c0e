import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { articlesCsv } from '#server/features/operations/import/csv/articles-csv.ts';
import {
  ghostMembers,
  readersCsv,
  substackSubscribers,
} from '#server/features/operations/import/csv/readers-csv.ts';
import { readDate } from '#server/features/operations/import/spelled-date.ts';
import { blockOf, converted, linkTo } from '../support/converted.ts';
import { fileOf, folderOf, itemsIn, zipOf } from '../support/import-files.ts';

const articlesIn = (content, options) => itemsIn(fileOf(content, 'a.csv'), articlesCsv, options);
const readersIn = (content, format = readersCsv) => itemsIn(fileOf(content, 'r.csv'), format);
const withoutPlaces = (items) => items.map((item) => ({ ...item, place: undefined }));

describe('a table of articles', () => {
  const rows = [
    ['title', 'body', 'published_at', 'author', 'tags', 'status', 'premium'],
    [
      'Café opens',
      '"<p>It’s open, at last; C:\\new</p>"',
      '2024-03-14',
      'Renée Sample',
      '"Food, Town"',
      'live',
      '',
    ],
    ['5" nails', '"1 < 2\n\nA ""quote""\nand more"', '2024-02-01', '', '', 'draft', 'yes'],
  ];
  const joined = (delimiter) => rows.map((cells) => `${cells.join(delimiter)}\n`).join('');
  const clean = joined(',');

  test('keeps each column', async () => {
    expect(await articlesIn(clean)).toMatchObject([
      {
        kind: 'article',
        place: 'a.csv, line 2',
        title: 'Café opens',
        html: '<p>It’s open, at last; C:\\new</p>',
        date: new Date('2024-03-14'),
        authors: [{ name: 'Renée Sample' }],
        tags: ['Food', 'Town'],
        state: 'live',
        isPremium: false,
      },
      {
        title: '5" nails',
        html: '<p>1 &lt; 2</p><p>A &quot;quote&quot;<br>and more</p>',
        state: 'draft',
        isPremium: true,
      },
    ]);
  });

  test.each(
    Object.entries({
      'a byte-order mark': () => `\uFEFF${clean}`,
      'UTF-16 and tabs': () => iconv.encode(joined('\t'), 'utf-16le', { addBOM: true }),
      'Windows-1252': () => iconv.encode(clean, 'windows-1252'),
      CRLF: () => clean.replaceAll('\n', '\r\n'),
      CR: () => clean.replaceAll('\n', '\r'),
      semicolons: () => `sep=;\n${joined(';')}`,
      'spaces after commas': () => joined(', '),
      'other headers': () => clean.replace('title,body,published_at', ' ＨEADLINE ,Body,Published At'),
      'a title above the header': () => `"Our archive, 2024\n,,\n\n${clean}`,
      'empty rows': () => `${clean.replace('\n5"', '\n\n,,,,,,\n5"')}\n,,,,,,\n`,
      'a repeated header': () => clean.replace('\n5"', `\n${rows[0].join()}\n5"`),
      'no last line end': () => clean.trimEnd(),
      'days first': () => clean.replace('2024-03-14', '14/03/2024').replace('2024-02-01', '01/02/2024'),
      'months first': () => clean.replace('2024-03-14', '3/14/24').replace('2024-02-01', '2/1/24'),
      gzip: () => gzipSync(clean),
      zip: () => zipOf({ 'folder/a.csv': clean }),
    }),
  )('reads the same with %s', async (_, saved) => {
    expect(withoutPlaces(await articlesIn(await saved()))).toEqual(withoutPlaces(await articlesIn(clean)));
  });

  test('asks for the order of an ambiguous date, and takes it', async () => {
    const ambiguous = 'title,body,date\nA,Text,01/02/2024\n';
    await expect(articlesIn(ambiguous)).rejects.toThrow(/line 2: "01\/02\/2024" is ambiguous.*--date-order/);
    await expect(articlesIn(`${ambiguous}B,Text,13/02/2024\nC,Text,02/13/2024\n`)).rejects.toThrow(
      'ambiguous',
    );
    expect(await articlesIn(ambiguous, { dateOrder: 'mdy' })).toMatchObject([
      { date: new Date('2024-01-02') },
    ]);
  });

  test.each([
    [clean.slice(0, clean.indexOf('quote')), 'cut short, or a quotation mark from line 3 on'],
    [clean.slice(0, clean.indexOf(',yes')), 'cut short: line 3 has 6 of 7 cells'],
    ['title,body,Body\nA,B,C\n', 'two columns are named "body"'],
  ])('is refused with its cause (%#)', async (content, cause) => {
    await expect(articlesIn(content)).rejects.toThrow(cause);
  });

  test('reports a bad row with its line, and reads on', async () => {
    const items = await articlesIn(
      'Archive\r\ntitle,body,date\r\nA,"1\r\n2",\r\n\r\nB,x,soon\r\nC,x,,y\r\nD,x,\r\n',
    );
    expect(items).toMatchObject([
      { title: 'A', place: 'a.csv, line 3' },
      {
        kind: 'skipped',
        place: 'a.csv, line 6',
        warnings: [expect.stringContaining('"soon" is not a date')],
      },
      { kind: 'skipped', place: 'a.csv, line 7', warnings: [expect.stringContaining('4 cells')] },
      { title: 'D' },
    ]);
  });

  test.each([
    ['status', 'private'],
    ['status', ''],
    ['published', 'FALSE'],
    ['draft', 'maybe'],
    ['premium', 'gold'],
    ['visibility', 'staff'],
    ['visibility', 'no'],
  ])('does not publish what has the %s "%s"', async (column, value) => {
    expect(await articlesIn(`title,body,${column}\nA,Text,${value}\n`)).toMatchObject([{ state: 'draft' }]);
  });

  test('names the columns that it does not read', async () => {
    const [remark] = await articlesIn('title,body,Locked\nA,Text,yes\n');
    expect(remark.warnings).toEqual(['These columns are not read: Locked.']);
  });

  test('tells namesakes apart, and knows a row again after its text is corrected', async () => {
    const keysOf = async (body) =>
      (await articlesIn(`title,body,date\nLetters,${body},2024-01-01\nLetters,Two,2024-01-01\n`)).map(
        ({ key }) => key,
      );
    expect(new Set(await keysOf('One')).size).toBe(2);
    expect(await keysOf('One')).toEqual(await keysOf('Corrected'));
  });
});

describe('a table of readers', () => {
  test('needs only addresses', async () => {
    expect(await readersIn('E-mail\na@example.com\n')).toMatchObject([
      { kind: 'reader', email: 'a@example.com', wantsDigest: undefined },
    ]);
  });

  test("is not one that lies among the old site's uploads", async () => {
    const list = 'email\na@example.com\n';
    const folder = folderOf({
      'wp-content/uploads/2024/council.csv': list,
      'content/files/council.csv': list,
    });
    expect(await itemsIn(folder, readersCsv)).toEqual([]);
  });

  test('takes only a clear yes for consent', async () => {
    const answers = ['yes', 'WAHR', 'no', '', 'perhaps'];
    const readers = await readersIn(
      `email;subscribed\n${answers.map((cell, row) => `r${row}@example.com;${cell}\n`).join('')}`,
    );
    expect(readers.map(({ wantsDigest }) => wantsDigest)).toEqual([true, true, false, false, false]);
  });

  test("keeps Ghost's opt-outs, drops its guarding apostrophe and says that subscriptions move separately", async () => {
    const members = [
      'email,name,subscribed_to_emails,complimentary_plan,stripe_customer_id,deleted_at',
      "a@example.com,'=1+1,true,,cus_1,",
      "b@example.com,'t Sample,false,,,",
      'c@example.com,,true,,,2024-01-01',
    ].join('\n');
    expect(await readersIn(members, ghostMembers)).toMatchObject([
      { name: '=1+1', wantsDigest: true },
      { name: "'t Sample", wantsDigest: false },
      { kind: 'skipped', counted: 'users' },
      { kind: 'remark', warnings: [expect.stringContaining('1 of these readers paid')] },
    ]);
    expect(await readersIn(members)).toEqual([]);
  });

  test("keeps Substack's opt-outs, and is not its list of who opened a post", async () => {
    const list =
      'email,active_subscription,email_disabled\na@example.com,false,true\nb@example.com,false,false\n';
    expect(await readersIn(list, substackSubscribers)).toMatchObject([
      { wantsDigest: false },
      { wantsDigest: true },
    ]);
    const opens = 'post_id,timestamp,email,active_subscription\n1,2024-01-01,a@example.com,false\n';
    expect([await readersIn(opens), await readersIn(opens, substackSubscribers)]).toEqual([[], []]);
  });
});

test.each([
  ['2024-03-14T09:30:00.250Z', '2024-03-14T09:30:00.250Z'],
  ['2024-03-14 09:30:00-03:30', '2024-03-14T13:00Z'],
  ['2024-07-14 09:30', '2024-07-14T07:30Z'],
  ['2024/3/14', '2024-03-13T23:00Z'],
  ['1.2.2024 9:30', '2024-02-01T08:30Z'],
  ['3/14/24 12:05 AM', '2024-03-13T23:05Z'],
  ['March 14th, 2024 at 9:30 p.m.', '2024-03-14T20:30Z'],
  ['14-Mar-24', '2024-03-13T23:00Z'],
  ['14. März 2024', '2024-03-13T23:00Z'],
  ['Thu, 14 Mar 2024 09:30:00 +0000', '2024-03-14T09:30Z'],
  ['45365.5', '2024-03-14T11:00Z'],
  ['1710408600', '2024-03-14T09:30Z'],
  ['2024-02-30', undefined],
  ['March 2024', undefined],
  ['01/02/2024', undefined],
])('in Berlin "%s" means %s', (spelled, instant) => {
  expect(readDate(spelled, { timeZone: 'Europe/Berlin' })).toEqual(instant && new Date(instant));
});

describe('a body', () => {
  const film = blockOf('embed', 'https://vimeo.com/12', 'Video on Vimeo');

  test.each([
    [
      'plain text',
      'One\n\nhttps://vimeo.com/12\n\nhttps://a.example/',
      `<p>One</p>${film}<p>https://a.example/</p>`,
    ],
    ['HTML without paragraphs', '<h2>Head</h2>One\n\nTwo', '<h2>Head</h2><p>One</p><p>Two</p>'],
    [
      'frames',
      '<iframe\nsrc="https://player.vimeo.com/video/12"></iframe>\n\n<embed src="https://a.example/m">',
      film + linkTo('https://a.example/m'),
      ['https://a.example/m'],
    ],
    [
      "Ghost's cards",
      '<blockquote class="kg-blockquote-alt">Said</blockquote><!--kg-gated-block:begin nonMember:false -->Paid<!--kg-gated-block:end-->',
      '<blockquote data-block="pull"><p>Said</p></blockquote>',
      ['Paid'],
    ],
    ["Substack's cards", `<div class="vimeo-wrap" data-attrs='{"videoId":12}'></div>`, film],
    ["WordPress's shortcodes", 'One\n\n[embed]https://vimeo.com/12[/embed]', `<p>One</p>${film}`],
  ])('with %s becomes blocks', async (_, body, html, dropped = []) => {
    const [story] = await articlesIn(`title,body\nA,"${body.replaceAll('"', '""')}"\n`);
    expect(converted(story)).toEqual({ html, dropped });
  });

  test('opens with its episode', async () => {
    const [story] = await articlesIn('title,body,enclosure\nA,Notes,https://a.example/1/src\n');
    expect(converted(story).html).toBe(`${blockOf('audio', 'https://a.example/1/src', 'A')}<p>Notes</p>`);
  });
});
