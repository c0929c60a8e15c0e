import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { day } from '#server/platform/clock.ts';
import { singleSlashes } from '#server/platform/database/migrations/0046-single-slashes.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fileOf, folderOf } from '../support/import-files.ts';
import { password, publisherName } from '../support/newsroom.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const visitor = site.visitor();

const run = (posts, options) =>
  runImport(site.platform, { path: fileOf(wordpressExport(posts)), ...options });
const read = async (slug) => ok(await admin.get(`/approvedArticles/${slug}`));
const rowsOf = (table) => db.selectFrom(table).selectAll().execute();
const film = 'https://vimeo.com/12';

test('old addresses answer with doubled slashes or without, and for a page with no text', async () => {
  await run([
    { id: 30, post_type: 'page', post_name: 'deep', link: 'https://old.example.com//about//deep/' },
    {
      id: 31,
      post_type: 'page',
      post_name: 'contact',
      title: 'Write to us',
      content: '',
      link: 'https://old.example.com//write/',
    },
  ]);
  await db
    .insertInto('oldAddresses')
    .values({ host: '', path: '//was///stored', kind: 'page', targetId: 'deep' })
    .execute();
  for (const statement of singleSlashes().split(';')) await sql.raw(statement).execute(db);

  const whereTo = async (path) => (await visitor.page(path)).headers.get('location');
  for (const path of ['//about//deep/', '/about/deep', '//was///stored', '/was/stored'])
    expect([path, await whereTo(path)]).toEqual([path, '/pages/deep']);
  expect(await whereTo('//write/')).toBe('/pages/contact');
  expect(ok(await visitor.page('/pages/contact'))).toContain('Write to us');
  expect(ok(await visitor.get('/site')).footerPages).toEqual([]);
});

test("a link to another story's heading still lands on it, and a loss is named at every import", async () => {
  const posts = [
    {
      id: 40,
      post_name: 'linking',
      content: '<a href="/?p=41#fares">Fares</a> <iframe src="https://x.example/m"></iframe>',
    },
    { id: 41, post_name: 'linked', content: '<h2 id="fares">What it costs</h2>' },
  ];
  const first = await run(posts);
  expect((await read('linking')).articleBody).toContain('href="/articles/linked#at-fares"');
  expect(ok(await visitor.page('/articles/linked'))).toContain('id="at-fares"');
  expect(first.warnings).toEqual([
    'export, line 4 (“Sample 40”): An embed that cannot be shown here is a link. (https://x.example/m)',
  ]);
  expect((await run(posts)).dropped).toEqual(first.dropped);
});

test('documents come from the media folder, once each, and are as closed as their story', async () => {
  const pdf = '%PDF-1.4\n1 0 obj<<>>endobj\ntrailer<<>>\nstartxref\n9\n%%EOF\n';
  const media = folderOf({
    '2020/minutes.pdf': pdf,
    '2020/copy.pdf': pdf,
    'paid.pdf': `${pdf}\n`,
    'false.mp3': 'Words',
  });
  const posts = [
    {
      id: 50,
      post_name: 'minutes',
      content:
        '<iframe src="/up/2020/minutes.pdf"></iframe><a href="/up/2020/copy.pdf">Copy</a>[audio src="/up/false.mp3"]',
    },
    { id: 51, post_name: 'paid', content: '<iframe src="/up/paid.pdf"></iframe>', meta: { _is_paid: 1 } },
  ];
  const hrefs = async (slug) => (await read(slug)).articleBody.match(/(?<=href=")[^"]*/g);
  await run(posts);

  const rehearsal = await run(posts, { media, dryRun: true });
  expect(await rowsOf('files')).toEqual([]);
  expect(await run(posts, { media })).toEqual(rehearsal);
  expect(rehearsal).toMatchObject({ created: { files: 2 }, updated: { articles: 2 }, skipped: { files: 1 } });
  expect(rehearsal.warnings).toContainEqual(
    expect.stringMatching(/Sample 50.*false.mp3 was not copied.*not MP3/),
  );
  const [minutes, ...others] = await hrefs('minutes');
  expect(others).toEqual([minutes, 'https://old.example.com/up/false.mp3']);
  expect(String((await visitor.page(minutes)).bytes)).toBe(pdf);
  expect((await visitor.page((await hrefs('paid'))[0])).status).toBe(404);
  expect((await run(posts, { media })).updated).toEqual({});
});

// Last, since it moves the clock.
test("importing again upgrades what an earlier release flattened, and leaves the desk's work as it is", async () => {
  const soon = new Date(site.clock.now().getTime() + day).toISOString().slice(0, 19).replace('T', ' ');
  const names = ['plain', 'premium', 'down', 'refiled', 'edited'];
  const posts = (content) => [
    ...names.map((post_name, place) => ({ id: place + 1, post_name, content })),
    { id: 6, title: 'Timed', content, status: 'future', post_date_gmt: soon },
    { id: 7, post_name: 'whole', content: '<a href="/?p=1">Lost nothing</a>' },
    { id: 8, post_type: 'page', post_name: 'kept', content },
    { id: 9, post_type: 'page', post_name: 'ours', content },
  ];
  // What an earlier release stored, and how it noted that.
  await run(posts(`<a href="${film}">Film</a>`));
  await db.updateTable('imported').set({ fingerprint: 'earlier' }).where('stamp', '!=', '').execute();
  site.clock.advance(day + 1000);
  await site.catchUp();
  ok(await admin.post('/auth/sign-in/email', { email: admin.email, password }));

  const [, premium, down, refiled, edited] = await Promise.all(
    names.map(async (name) => (await read(name))._id),
  );
  ok(
    await admin.patch(`/myArticles/${premium}`, {
      access: 'premium',
      slug: 'chosen',
      publisherName: 'The Sample Courier',
    }),
  );
  ok(await admin.patch(`/unpublishArticles/${down}`));
  ok(await admin.patch(`/myArticles/${refiled}`, { articleTags: ['travel'], publisherName }));
  ok(await admin.patch(`/myArticles/${edited}`, { articleBody: '<p>Ours</p>', publisherName }));
  ok(await admin.put('/pages/ours', { title: 'Sample 9', text: '', html: '<p><em>Film</em></p>' }));
  const decisions = async () =>
    (await rowsOf('articles'))
      .map(({ version, shownVersion, ...rest }) => rest)
      .sort((a, b) => a.id.localeCompare(b.id));
  const before = [await decisions(), await rowsOf('notifications')];

  const rehearsal = await run(posts(film), { dryRun: true });
  const report = await run(posts(film));

  expect(report).toEqual(rehearsal);
  expect([report.created, report.updated, report.skipped]).toEqual([
    {},
    { articles: 5, pages: 1 },
    { articles: 2, pages: 1 },
  ]);
  expect(report.warnings).toEqual([
    expect.stringMatching(/Sample 5.*edited here, so it keeps its text/),
    expect.stringMatching(/Sample 9.*edited here, so it keeps its text/),
    'Upgraded with what an earlier release left out: 6.',
    'Skipped because they are here already: 1.',
  ]);
  expect([await decisions(), await rowsOf('notifications')]).toEqual(before);
  for (const slug of ['plain', 'chosen', 'refiled', 'timed'])
    expect((await read(slug)).articleBody).toContain('data-block="embed"');
  expect(ok(await visitor.get('/pages/kept')).html).toContain('data-block="embed"');
  expect((await read(edited)).articleBody).toBe('<p>Ours</p>');

  const everything = () => Promise.all(['articles', 'revisions', 'pages', 'imported', 'audit'].map(rowsOf));
  const after = await everything();
  expect((await run(posts(film))).updated).toEqual({});
  expect(await everything()).toEqual(after);
  // The upgrade has not made the desk's decisions the import's own.
  expect((await run(posts('Changed there'))).updated).toEqual({ articles: 2, pages: 1 });
});
