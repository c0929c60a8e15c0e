import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { copyArticle } from '../support/copy-article.ts';
import { atOnce, expectFieldError, idsOf, siteForTest } from '../support/fixtures.ts';
import { articleForm, publisherName } from '../support/newsroom.ts';

async function startArchive() {
  const site = await siteForTest();
  const { admin } = site;
  ok(await admin.post('/publishers', { publisherName: 'Sport', publisherImage: '/api/avatars/S' }));
  ok(await admin.patch('/site/settings', { timeZone: 'America/New_York' }));
  const read = async (id) => ok(await admin.get(`/articles/${id}`));
  const seen = (ids) => Promise.all(ids.map(async (id) => ({ id, version: (await read(id)).version })));
  const send = async (body) => ok(await admin.post('/archive/changes', body)).results;
  return Object.assign(site, {
    read,
    seen,
    send,
    change: async (ids, body) => send({ ...body, articles: await seen(ids) }),
    list: async (query) => idsOf(ok(await admin.get(`/archive?${query}`))),
    run: async (fields) =>
      ok(await admin.post('/articles', articleForm({ publish: true, ...fields }))).insertedId,
  });
}

test('the filters combine, by byline and in the paper’s time zone, and follow each change', async () => {
  const { admin, list, run, change, read, ...site } = await startArchive();
  const writer = await site.member('Harbour Desk');
  const eve = await run({ postedDate: '2020-03-01T04:59:00Z', articleTags: [], access: 'registered' });
  const joint = await run({
    articleTitle: 'Cup tie',
    postedDate: '2020-03-01T05:00:00Z',
    bylines: [{ userId: writer.id }, { name: 'Guest Column' }],
    publisherName: 'Sport',
    articleTags: ['news', 'sports'],
    access: 'premium',
  });
  const waiting = await site.submit(writer);
  const planned = await run({ publishAt: '2099-01-01T12:00:00Z' });
  const [guest] = ok(await admin.get('/archive/authors?search=COLUMN'));
  expect(guest).toMatchObject({ name: 'Guest Column', isGuest: true });
  expect(idsOf(ok(await admin.get('/archive/authors')))).toEqual([admin.id, guest._id, writer.id]);

  const lists = {
    '': [planned, waiting, joint, eve],
    'status=pending': [waiting],
    'status=cleared': [planned, joint, eve],
    'status=featured': [],
    [`author=${writer.id}`]: [waiting, joint],
    [`author=${admin.id}`]: [planned, eve],
    'tag=news': [planned, waiting, joint],
    'access=public': [planned, waiting],
    'access=registered': [eve],
    'publisher=Nobody': [],
    'to=2020-02-29': [eve],
    'from=2099-01-01': [planned],
    'search=tie+cup': [joint],
    [`status=approved&author=${guest._id}&publisher=sport&tag=sports&access=premium&from=2020-03-01&to=2020-03-01`]:
      [joint],
    'limit=1&page=3': [joint],
    'limit=3&page=2': [eve],
    'limit=2&page=2': [joint, eve],
    'limit=2&page=3': [],
  };
  for (const [query, ids] of Object.entries(lists)) expect(await list(query), query).toEqual(ids);
  expect((await admin.get('/archive?tag=news&limit=1')).headers.get('x-total-count')).toBe('3');
  expectFieldError(await admin.get('/archive?to=9999-12-31'), 'to', /must be a date/);

  const renamed = articleForm({
    publisherName: 'Sport',
    bylines: [{ userId: writer.id }],
    articleTags: ['art'],
  });
  ok(await admin.patch(`/myArticles/${joint}`, { ...renamed, version: (await read(joint)).version }));
  await change([waiting], { change: 'bin' });
  expect(await list(`author=${guest._id}`)).toEqual([]);
  expect(await list('tag=sports')).toEqual([]);
  expect(await list(`author=${writer.id}`)).toEqual([joint]);
  expect(await list(`author=${writer.id}&tag=art`)).toEqual([joint]);
  expect(await list('status=binned')).toEqual([waiting]);
});

test('a bulk change is minor and audited, and an author’s edit goes on waiting with it', async () => {
  const { admin, change, read, ...site } = await startArchive();
  const author = await site.member();
  const [plain, edited] = [await site.publish(), await site.publish({ author, articleTitle: 'As approved' })];
  const waiting = await site.submit(author);
  const edit = articleForm({ articleTitle: 'Not yet read', articleTags: ['news', 'health'] });
  ok(await author.patch(`/myArticles/${edited}`, edit));
  const live = async (id) => ok(await admin.get(`/approvedArticles/${id}`));
  const { path, modifiedDate, postedDate } = await live(edited);
  site.clock.advance(60_000);

  for (const body of [
    { change: 'addTag', tag: 'sports' },
    { change: 'removeTag', tag: 'news' },
    { change: 'setPublisher', publisherName: 'Sport' },
    { change: 'setAccess', access: 'registered' },
  ]) {
    expect(await change([plain, edited, waiting], body)).toMatchObject([
      { ok: true },
      { ok: true },
      { ok: true },
    ]);
  }
  const filed = { articleTags: ['sports'], publisherName: 'Sport', access: 'registered' };
  expect(await live(edited)).toMatchObject({
    ...filed,
    articleTitle: 'As approved',
    updatedAt: null,
    path,
    modifiedDate,
    postedDate,
  });
  expect(await read(waiting)).toMatchObject({ ...filed, status: 'pending' });
  expect(idsOf(ok(await site.visitor().get('/approvedArticles?tags=sports&publisher=Sport')))).toEqual([
    edited,
    plain,
  ]);
  const trail = await site.platform.db
    .selectFrom('audit')
    .select('action')
    .where('subjectId', '=', plain)
    .execute();
  expect(trail.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['article.tagged', 'article.untagged', 'article.moved', 'article.madeRegistered']),
  );

  const { version, revisionStatus } = await read(edited);
  expect(revisionStatus).toBe('pending');
  ok(await admin.patch(`/approveArticles/${edited}`, { version }));
  expect(await live(edited)).toMatchObject({
    ...filed,
    articleTitle: 'Not yet read',
    articleTags: ['health', 'sports'],
  });
});

test('each refusal is named and holds up no other, and a repeat or a race changes nothing twice', async () => {
  const { admin, change, read, seen, send, ...site } = await startArchive();
  const author = await site.member();
  const [edited, premium, waiting] = [
    await site.publish({ author }),
    await site.publish({ isPremium: true }),
    await site.submit(author),
  ];
  const before = await seen([edited, premium]);
  ok(await author.patch(`/myArticles/${edited}`, articleForm({ articleTitle: 'Kept' })));
  const tagging = { change: 'addTag', tag: 'art', articles: [...before, { id: 'none', version: 1 }] };
  const refused = (reason) => ({ ok: false, detail: expect.stringMatching(reason) });
  expect(await send(tagging)).toMatchObject([
    refused(/has been changed/),
    { ok: true, version: 2 },
    refused(/\w/),
  ]);
  expect((await send(tagging))[1]).toEqual({ id: premium, ok: true, unchanged: true });

  const articles = await seen([premium]);
  const race = await atOnce(2, (index) => send({ change: 'addTag', tag: ['ai', 'travel'][index], articles }));
  expect(race.flat().filter((result) => result.ok)).toHaveLength(1);
  expect((await read(premium)).articleTags).toHaveLength(3);

  expect(await change([waiting, edited], { change: 'unpublish' })).toMatchObject([
    refused(/neither live/),
    { ok: true },
  ]);
  expect(await change([premium, edited], { change: 'bin' })).toMatchObject([
    refused(/premium/),
    { ok: true },
  ]);
  expect(await change([edited], { change: 'setPublisher', publisherName: 'Sport' })).toMatchObject([
    refused(/bin/),
  ]);
  ok(await admin.patch(`/restoreArticles/${edited}`));
  expect(await read(edited)).toMatchObject({
    articleTitle: 'Kept',
    revisionStatus: 'pending',
    publisherName,
  });
  expectFieldError(await admin.post('/archive/changes', { ...tagging, tag: 'unknown' }), 'tag', /no tag/);
  expectFieldError(
    await admin.post('/archive/changes', { change: 'setAccess', articles }),
    'access',
    /required/,
  );
});

test('the calendar counts days across a clock change, and shows a few of 200', async () => {
  const { admin, run, change, ...site } = await startArchive();
  await run({ postedDate: '2020-03-01T04:59:00Z' });
  const late = await run({ postedDate: '2020-03-09T03:59:00Z' });
  await copyArticle(site, await run({ postedDate: '2020-03-09T04:00:00Z' }), 199);
  await change([await run({ postedDate: '2020-03-20T12:00:00Z' })], { change: 'unpublish' });
  const planned = await run({ publishAt: '2099-02-01T04:00:00Z' });
  const busyDays = async (month) =>
    ok(await admin.get(`/calendar?month=${month}`)).days.filter(({ stories }) => stories.length > 0);

  expect(await busyDays('2020-03')).toMatchObject([
    { date: '2020-03-08', ran: 1, stories: [{ _id: late, isScheduled: false }] },
    { date: '2020-03-09', ran: 200, scheduled: 0, stories: [{}, {}, {}, {}] },
  ]);
  expect(await busyDays('2099-01')).toMatchObject([
    { date: '2099-01-31', ran: 0, scheduled: 1, stories: [{ _id: planned, isScheduled: true }] },
  ]);
  expectFieldError(await admin.get('/calendar?month=2020-13'), 'month');
});
