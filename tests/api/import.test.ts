import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { fileOf, folderOf, ghostExport } from '../support/import-files.ts';
import { drawPicture, password, publisherName } from '../support/newsroom.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const visitor = site.visitor();

/** Each test has an old site of its own, and post ids that no other uses. */
function blog(name, authors) {
  const address = `https://${name}.example.com`;
  return (posts, options) =>
    runImport(site.platform, {
      path: fileOf(wordpressExport(posts, { site: address, authors }), 'export.xml'),
      ...options,
    });
}

const importCsv = (text, options) => runImport(site.platform, { path: fileOf(text, 'list.csv'), ...options });
const read = async (slug, reader = visitor) => ok(await reader.get(`/approvedArticles/${slug}`));
const atDesk = async (title) => ok(await admin.get(`/articles?search=${encodeURIComponent(title)}`)).articles;
const userWith = (email) => db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
const wxrTime = (ms) =>
  new Date(site.clock.now().getTime() + ms).toISOString().slice(0, 19).replace('T', ' ');
const picture = (width) => drawPicture(width, 100).jpeg().toBuffer();

async function whereTo(path) {
  const { status, headers } = await visitor.page(path);
  return status === 301 ? headers.get('location') : status;
}

async function everything() {
  const tables =
    'articles revisions pages users publishers pictures siteSettings imported oldAddresses oldLinks audit subscribers';
  const rows = await Promise.all(
    tables.split(' ').map((table) => db.selectFrom(table).selectAll().execute()),
  );
  return { rows, files: readdirSync(site.folder, { recursive: true }) };
}

test('an article arrives whole, is searchable, and tells nobody', async () => {
  const report = await blog('whole', { ada: 'Ada@Example.com' })([
    {
      id: 1,
      title: 'Ferry &amp; <em>quay</em>',
      post_name: 'ferry',
      excerpt: 'A new timetable.',
      content:
        'Kittiwakes in C:\\boats\\new.<script>alert(1)</script> <a href="javascript:alert(1)" onclick="x()">Go</a>',
      creator: 'ada',
      tags: ['Travel', 'Harbour board'],
      meta: { _thumbnail_id: 2 },
    },
    {
      id: 2,
      post_type: 'attachment',
      attachment_url: 'http://whole.example.com/a.jpg',
      excerpt: 'The quay.',
    },
  ]);

  expect(report.created).toEqual({ articles: 1, users: 1, publishers: 1, tags: 1 });
  expect(await read('ferry')).toMatchObject({
    articleTitle: 'Ferry & quay',
    standfirst: 'A new timetable.',
    articleBody: '<p>Kittiwakes in C:\\boats\\new. <a>Go</a></p>',
    postedDate: '2020-03-14T09:30:00.000Z',
    authorName: 'Sample ada',
    publisherName: 'The Sample Courier',
    articleTags: ['travel', 'harbour-board'],
    articleImage: 'https://whole.example.com/a.jpg',
    imageCaption: 'The quay.',
  });
  expect(ok(await visitor.get('/search?q=kittiwakes'))).toHaveLength(1);
  expect(await userWith('ada@example.com')).toMatchObject({ role: 'reader', emailVerified: 0 });
  expect((await visitor.post('/auth/sign-in/email', { email: 'ada@example.com', password })).status).toBe(
    401,
  );
  expect(await db.selectFrom('notifications').selectAll().execute()).toEqual([]);
});

test('nothing becomes more public than it was, and the desk can reach all of it', async () => {
  const hidden = [
    [{ status: 'draft' }, 'unpublished'],
    [{ status: 'private' }, 'unpublished'],
    [{ status: 'constructor' }, 'unpublished'],
    [{ post_password: 'word' }, 'unpublished'],
    [{ status: 'future' }, 'unpublished'],
    [{ status: 'pending' }, 'pending'],
    [{ status: 'future', post_date_gmt: wxrTime(900 * day) }, 'scheduled'],
  ];
  const { warnings } = await blog('hidden')([
    ...hidden.map(([fields], index) => ({
      id: 10 + index,
      title: `Hidden ${index}`,
      content: 'Guillemot',
      ...fields,
    })),
    { id: 18, post_type: 'page', post_name: 'plans', status: 'draft' },
    { id: 19, post_name: 'paid', content: `${'Open. '.repeat(60)}<!-- wp:jetpack/paywall /--> Guillemot` },
  ]);

  for (const [index, [, status]] of hidden.entries()) {
    const [article] = await atDesk(`Hidden ${index}`);
    expect(article.status).toBe(status);
    expect((await visitor.get(`/approvedArticles/${article._id}`)).status).toBe(404);
  }
  expect(warnings.join('\n')).toMatch(/line 7 \(“Hidden 3”\): It was protected by a password/);
  expect(await whereTo('/2020/03/post-10/')).toBe(404);
  expect(await read('paid')).toMatchObject({ locked: true });
  expect(ok(await visitor.get('/search?q=guillemot'))).toEqual([]);
  expect((await visitor.get('/pages/plans')).status).toBe(404);
  expect(ok(await admin.get('/pages')).at(-1)).toMatchObject({ slug: 'plans', isDraft: true });

  ok(await admin.patch(`/approveArticles/${(await atDesk('Hidden 0'))[0]._id}`));
  expect(await whereTo('/2020/03/post-10/')).toBe('/articles/hidden-0');
});

test('old addresses redirect, and links lead to the new ones, also forward and into a later import', async () => {
  const run = blog('links');
  const hrefs = [
    'https://www.links.example.com/2020/03/post-21?utm_source=x#top',
    '/?page_id=22',
    '../post-23/',
    'https://elsewhere.example.com/?p=21',
  ];
  await run([
    {
      id: 20,
      post_name: 'first',
      content: hrefs.map((href) => `<a href="${href}">x</a>`).join(' '),
      tags: ['Old Town'],
    },
    { id: 21, post_name: 'post-21', meta: { _wp_old_slug: 'renamed' } },
    { id: 22, post_type: 'page', post_name: 'caf%c3%a9', link: 'https://links.example.com/caf%c3%a9/' },
  ]);
  const links = async () => (await read('first')).articleBody.match(/(?<=href=")[^"]*/g);
  expect(await links()).toEqual([
    '/articles/post-21',
    '/pages/cafe',
    'https://links.example.com/2020/03/post-23/',
    hrefs[3],
  ]);
  await run([{ id: 23, post_name: 'later' }]);
  expect((await links())[2]).toBe('/articles/later');

  const moves = {
    '/2020/03/post-20/': '/articles/first',
    '/2020/03/Post-20?share=1': '/articles/first',
    '/?p=20': '/articles/first',
    '/2020/03/renamed/': '/articles/post-21',
    '/caf%C3%A9': '/pages/cafe',
    '/category/places/old-town/': '/tags/old-town',
    '/feed/': '/feed.xml',
    '/?p=999': 200,
    '/2020/03/%00': 404,
  };
  for (const [old, now] of Object.entries(moves)) expect([old, await whereTo(old)]).toEqual([old, now]);
});

test('a dry run writes nothing and reports what the import then does, and a second import changes nothing', async () => {
  const media = folderOf({
    '2020/03/a.jpg': await picture(200),
    '2020/03/copy.jpg': await picture(200),
    'bad.jpg': 'no',
  });
  const content = ['2020/03/a-150x75.jpg', '2020/03/copy.jpg', '2021/03/a.jpg', 'bad.jpg']
    .map((path) => `<img src="/uploads/${path}">`)
    .join('');
  const posts = [
    { id: 30, post_name: 'twice', content, creator: 'new', tags: ['Fresh'] },
    { id: 31, post_type: 'page' },
    { id: 30 },
  ];
  const run = blog('twice');
  const before = await everything();

  const rehearsal = await run(posts, { media, dryRun: true });
  expect(await everything()).toEqual(before);
  expect(await run(posts, { media })).toEqual(rehearsal);
  expect(rehearsal).toMatchObject({
    created: { articles: 1, pages: 1, pictures: 1, users: 1 },
    skipped: { articles: 1, pictures: 1 },
  });
  const [first, ...others] = (await read('twice')).articleBody.match(/(?<=src=")[^"]*/g);
  expect(first).toMatch(/^\/pictures\/\w+\/200x100.webp$/);
  expect(others).toEqual([
    first,
    'https://twice.example.com/uploads/2021/03/a.jpg',
    'https://twice.example.com/uploads/bad.jpg',
  ]);
  expect((await visitor.page(first)).status).toBe(200);

  const after = await everything();
  const again = await run(posts, { media });
  expect([again.created, again.updated, again.skipped]).toEqual([{}, {}, { articles: 2, pages: 1 }]);
  expect(await everything()).toEqual(after);
});

test('pictures can follow later, and stay when the folder is not given again', async () => {
  const posts = [
    { id: 35, post_name: 'late-picture', content: '<img src="https://late.example.com/b.jpg">' },
  ];
  const run = blog('late');
  await run(posts);
  expect(await run(posts, { media: folderOf({ 'b.jpg': await picture(120) }) })).toMatchObject({
    updated: { articles: 1 },
  });
  expect((await run(posts)).updated).toEqual({});
  expect(await read('late-picture')).toMatchObject({
    path: '/articles/late-picture',
    articleBody: expect.stringContaining('/120x100.webp'),
  });
});

test('a changed source updates, but never what was edited, taken down or deleted here', async () => {
  const run = blog('changes');
  const posts = (content) => [
    ...['kept', 'edited', 'taken-down', 'deleted'].map((slug, index) => ({
      id: 40 + index,
      post_name: slug,
      content,
    })),
    { id: 44, post_type: 'page', post_name: 'edited', content },
    { id: 45, post_type: 'page', post_name: 'kept', content },
    { id: 46, post_name: 'withdrawn', status: content === 'Old' ? 'publish' : 'draft' },
  ];
  await run(posts('Old'));
  const [edited, takenDown, deleted] = await Promise.all(
    ['edited', 'taken-down', 'deleted'].map(async (slug) => (await read(slug))._id),
  );
  ok(await admin.patch(`/myArticles/${edited}`, { articleBody: '<p>Ours</p>', publisherName }));
  ok(await admin.patch(`/unpublishArticles/${takenDown}`));
  ok(await admin.delete(`/articles/${deleted}`));
  ok(await admin.delete(`/binnedArticles/${deleted}`));
  ok(await admin.put('/pages/edited', { title: 'Ours', text: 'Ours' }));

  const report = await run(posts('New'));

  expect([report.created, report.updated, report.skipped]).toEqual([
    {},
    { articles: 2, pages: 1 },
    { articles: 3, pages: 1 },
  ]);
  expect((await read('kept')).articleDescription).toBe('New');
  expect((await read(edited)).articleDescription).toBe('Ours');
  expect(ok(await visitor.get('/pages/edited')).text).toBe('Ours');
  expect(ok(await visitor.get('/pages/kept')).html).toBe('<p>New</p>');
  for (const slug of [takenDown, 'withdrawn'])
    expect((await visitor.get(`/approvedArticles/${slug}`)).status).toBe(404);
});

test('a bad item is reported with its place, and the rest arrive', async () => {
  const report = await blog('bad')([
    { id: 50, content: 'word '.repeat(41_000) },
    { id: 51, content: '<div>'.repeat(50_000) },
    { id: 52, title: 'x'.repeat(400), post_date_gmt: 'never' },
  ]);
  expect(report).toMatchObject({ created: { articles: 1 }, skipped: { articles: 2 } });
  expect(report.warnings).toEqual([
    expect.stringMatching(/^export.xml, line 4 .*limit of 200,000 characters/),
    expect.stringMatching(/^export.xml, line 5 .*nested more than 200 deep/),
    expect.stringMatching(/line 6 .*title was cut to 300/),
    expect.stringMatching(/line 6 .*no date/),
  ]);
});

test('an import that is stopped midway finishes when run again', async () => {
  const posts = Array.from({ length: 60 }, (_, index) => ({
    id: 100 + index,
    title: `Resumed ${index}`,
    content: '<a href="/?p=159">Last</a>',
  }));
  const stop = new AbortController();
  const run = blog('resumed');
  await expect(
    run(posts, { signal: stop.signal, onProgress: ({ done }) => done === 55 && stop.abort() }),
  ).rejects.toThrow();
  expect(await run(posts)).toMatchObject({ created: { articles: 10 }, skipped: { articles: 50 } });
  expect((await read('resumed-0')).articleBody).toContain('"/articles/resumed-59"');
});

test("an admin's account takes its articles, and one that may be a stranger's inherits nothing", async () => {
  const stranger = await site.member('Stranger', 'writer@example.com');
  const { warnings } = await blog('people', { chief: admin.email, writer: stranger.email })([
    { id: 60, post_name: 'by-chief', creator: 'chief' },
    { id: 61, post_name: 'by-writer', creator: 'writer' },
  ]);
  expect((await read('by-chief')).authorId).toBe(admin.id);
  expect((await read('by-writer')).authorName).toBe('Sample writer');
  expect(ok(await stranger.get('/myArticles'))).toEqual([]);
  expect(warnings).toEqual([expect.stringContaining('writer@example.com is not verified')]);
});

test('readers get accounts and the digest if they agreed, and whoever leaves it here is not put back', async () => {
  const list = `email,name,subscribed_to_emails\nyes@example.com,Yes,true\nno@example.com,No,false\n${admin.email},Other,false\n`;
  const subscribers = () => db.selectFrom('subscribers').select('email').execute();
  const chief = await userWith(admin.email);
  const rehearsal = await importCsv(list, { dryRun: true });
  expect(await importCsv(list)).toEqual(rehearsal);
  expect(rehearsal).toMatchObject({ created: { users: 2, subscribers: 1 }, skipped: { users: 1 } });
  expect(await subscribers()).toEqual([{ email: 'yes@example.com' }]);
  expect(await userWith(admin.email)).toEqual(chief);

  await db.deleteFrom('subscribers').execute();
  expect((await importCsv(list)).created).toEqual({});
  expect(await subscribers()).toEqual([]);
});

test('a page keeps its structure, never takes the place of one that is here, and can be edited', async () => {
  ok(await admin.put('/pages/contact', { title: 'Contact', text: 'Ours.' }));
  await blog('pages')([
    {
      id: 70,
      post_type: 'page',
      post_name: 'contact',
      excerpt: 'Write to us',
      content: '<h2>Desk</h2><ul><li onclick="x()">Post</li></ul>',
    },
  ]);
  expect(ok(await visitor.get('/pages/contact')).text).toBe('Ours.');
  expect((await visitor.page('/pages/contact-2')).text).toMatch(
    /Write to us<\/p><h2 id="at-desk"[^>]*>(?:<a [^>]*>)?Desk(?:<\/a>)?<\/h2><ul dir="auto"><li>Post<\/li><\/ul>/,
  );

  ok(
    await admin.put('/pages/contact-2', {
      title: 'Desk',
      text: '',
      html: '<h3>New</h3><script>x()</script>',
    }),
  );
  expect(ok(await visitor.get('/pages/contact-2'))).toMatchObject({ text: 'New', html: '<h3>New</h3>' });
  ok(await admin.put('/pages/contact-2', { title: 'Desk', text: '', html: '<p></p>' }));
  expect((await visitor.get('/pages/contact-2')).status).toBe(404);
});

test('tags past what a paper lists stay on their articles and have a page', async () => {
  const posts = [0, 1, 2].map((post) => ({
    id: 80 + post,
    tags: Array.from({ length: 100 }, (_, tag) => `Topic ${post} ${tag}`),
  }));
  await blog('tags')(posts);
  const { tags, removedTags } = ok(await visitor.get('/site'));
  expect([tags.length, removedTags.length]).toEqual([100, 200]);
  expect((await visitor.page('/tags/topic-2-99')).text).toContain('Sample 82');
  expect(await whereTo('/tags/topic-3-0')).toBe(404);
});

test('a file of no known format is refused by name', async () => {
  await expect(
    runImport(site.platform, { path: join(folderOf({ 'notes.txt': 'Dear diary' }), 'notes.txt') }),
  ).rejects.toThrow(/^notes.txt is in no format/);
});

// Last, since it moves the clock.
test('a scheduled article goes live on time, and that counts as no edit', async () => {
  const post = { id: 90, title: 'Embargoed', status: 'future', post_date_gmt: wxrTime(day) };
  const run = blog('schedule');
  await run([post]);
  site.clock.advance(day + 1000);
  await site.catchUp();
  expect(await whereTo('/?p=90')).toBe('/articles/embargoed');
  expect((await run([post])).updated).toEqual({});
  expect((await run([{ ...post, status: 'publish', content: 'Mended.' }])).updated).toEqual({ articles: 1 });
});

test('a long first reading shows its progress, and can be stopped before anything is stored', async () => {
  const stopper = new AbortController();
  const seen = [];
  const padding = { post_type: 'attachment', excerpt: 'x'.repeat(600_000) };
  const posts = [{ id: 900, title: 'Unread' }, ...[1, 2, 3, 4, 5, 6].map((id) => ({ id, ...padding }))];
  const run = blog('long')(posts, {
    signal: stopper.signal,
    onProgress({ stage, done }) {
      seen.push(`${stage} ${done}`);
      if (done === 1) stopper.abort();
    },
  });

  await expect(run).rejects.toThrow(/aborted/);
  expect(seen).toEqual(['Reading 0', 'Megabytes read 1']);
  expect(await atDesk('Unread')).toEqual([]);
});

test('a draft was never live, and its author and the desk can finish and publish it', async () => {
  const writer = await site.member();
  await db.updateTable('users').set({ emailVerified: 1 }).where('email', '=', writer.email).execute();
  const draft = { status: 'draft', creator: 'own', tags: ['Tide tables'] };
  await blog('drafts', { own: writer.email })([
    { id: 910, title: 'Unfinished one', ...draft },
    { id: 911, title: 'Unfinished two', ...draft },
  ]);

  for (const [title, editor, awaitsReview] of [
    ['Unfinished one', writer, true],
    ['Unfinished two', admin, false],
  ]) {
    const [{ _id, ...card }] = await atDesk(title);
    expect(card).toMatchObject({ status: 'unpublished', wasLive: false, authorEmail: writer.email });
    const { publisherName, articleTags } = card;
    const edit = { publisherName, articleTags, articleBody: '<p>Finished.</p>' };
    expect(ok(await editor.patch(`/myArticles/${_id}`, edit))).toMatchObject({ awaitsReview });
    ok(await admin.patch(`/approveArticles/${_id}`));
    const live = await read(_id);
    expect(live).toMatchObject(edit);
    expect(Date.parse(live.postedDate)).toBeGreaterThan(Date.parse(card.postedDate));
    const trail = await db.selectFrom('audit').select('action').where('subjectId', '=', _id).execute();
    expect(trail).toContainEqual({ action: 'article.approved' });
  }
});

test('a row that was private or behind a password is a draft', async () => {
  await importCsv('title,body,Private,post_password\nShut a,Text,yes,\nShut b,Text,,word\nShut c,Text,no,\n');
  const statuses = (await atDesk('Shut')).map(({ articleTitle, status }) => `${articleTitle} ${status}`);
  expect(statuses.sort()).toEqual(['Shut a unpublished', 'Shut b unpublished', 'Shut c approved']);
});

test('staff whom Ghost had suspended keep their byline, and get no way in', async () => {
  const users = [{ id: 'u1', name: 'Former Sample', email: 'former@example.com', status: 'inactive' }];
  await runImport(site.platform, {
    path: fileOf(ghostExport([{ slug: 'former', author_id: 'u1' }], { users })),
  });
  expect(await read('former')).toMatchObject({ authorName: 'Former Sample' });
  expect(await userWith('former@example.com')).toBeUndefined();
});
