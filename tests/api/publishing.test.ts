import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { day, hour, minute } from '#server/platform/clock.ts';
import { publishing } from '#server/platform/database/migrations/0036-publishing.ts';
import { ok } from '../support/client.ts';
import {
  atOnce,
  expectFieldError,
  expectProblem,
  idsOf,
  newsroomForFile,
  siteForTest,
  statusesOf,
} from '../support/fixtures.ts';
import { fileOf, ghostExport } from '../support/import-files.ts';
import { isMainRun } from '../support/matrix.ts';
import { articleForm, publisherName } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { exported } from '../support/site-copies.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const [reader, reporter, editor] = [
  await site.member(),
  await site.staff('reporter'),
  await site.staff('editor', 'Night Editor'),
];

const post = (person, fields) => person.post('/articles', articleForm({ publish: true, ...fields }));
const publish = async (person, fields) => ok(await post(person, fields)).insertedId;
const edit = (person, id, fields) => person.patch(`/myArticles/${id}`, { publisherName, ...fields });
const live = async (id) => ok(await visitor.get(`/approvedArticles/${id}`));
const atDesk = async (id) => ok(await admin.get(`/articles/${id}`));
const fromNow = (ms) => new Date(site.clock.now().getTime() + ms).toISOString();
const newsOf = async (person, id) =>
  ok(await person.get('/notifications')).filter(({ articleId }) => articleId === id);

async function pass(ms) {
  site.clock.advance(ms);
  await site.catchUp();
}

describe('a premium flash', () => {
  const locked = (secret) => `${'The count goes on in the drill hall. '.repeat(3)}It is ${secret}.`;

  /** Gives all that visitors were answered while `write` ran, and just before and after it. */
  async function watch(slug, write) {
    const addresses = [
      `/articles/${slug}`,
      `/api/approvedArticles/${slug}`,
      '/',
      '/feed.xml',
      '/api/approvedArticles',
      '/api/search?q=drill',
    ];
    let isDone = false;
    const look = async (address) => (await site.visitor().page(address)).text;
    const seen = await Promise.all(addresses.map(look));
    const watching = addresses.map(async (address) => {
      while (!isDone) seen.push(await look(address));
      seen.push(await look(address));
    });
    await write().finally(() => (isDone = true));
    await Promise.all(watching);
    return seen.join('\n');
  }

  const ways = {
    published: (form) => () => publish(editor, form),
    scheduled: (form) => () =>
      publish(reporter, { ...form, publishAt: fromNow(minute) }).then(() => pass(minute)),
    async approved(form) {
      const id = await site.submit(reader);
      return async () => ok(await edit(editor, id, { ...form, publish: true }));
    },
    async updated(form) {
      const id = await publish(reporter, { slug: form.slug });
      return async () => ok(await edit(reporter, id, form));
    },
  };

  test.each(Object.keys(ways))('that is %s is never public for an instant', async (way) => {
    const [slug, secret] = [`flash-${way}`, `landslide${way}`];
    const form = {
      articleTitle: `Flash, ${way}`,
      articleDescription: locked(secret),
      articleImage: '',
      access: 'premium',
      slug,
    };
    const seen = await watch(slug, await ways[way](form));
    expect(seen).toContain(form.articleTitle);
    expect(seen).not.toContain(secret);
    expect(await live(slug)).toMatchObject({ locked: true, articleImage: null });
    expect(ok(await editor.get(`/approvedArticles/${slug}`)).articleDescription).toContain(secret);
  });

  test('of which one term is refused leaves nothing behind', async () => {
    const id = await publish(editor, { articleTitle: 'As it was' });
    await publish(editor, { slug: 'spoken-for' });
    const before = [await atDesk(id), ok(await admin.get('/articles')).total];
    const form = { articleTitle: 'Half done', access: 'premium', slug: 'spoken-for' };
    expectFieldError(await edit(editor, id, form), 'slug', /has or had the address \/articles\/spoken-for/);
    expectFieldError(await post(editor, form), 'slug');
    expect([await atDesk(id), ok(await admin.get('/articles')).total]).toEqual(before);
  });
});

describe('a chosen slug', () => {
  const leadsTo = async (path) => (await visitor.page(path)).headers.get('location');

  test('outlasts new headlines until it is given up, and earlier addresses redirect', async () => {
    const id = await site.publish({ author: reader, articleTitle: 'Polls close' });
    ok(await visitor.page('/articles/polls-close'));
    expect(ok(await edit(editor, id, { slug: 'Élection Night!' }))).toMatchObject({
      modifiedCount: 1,
      version: 1,
    });
    expect(ok(await edit(editor, id, { slug: 'election-night' })).modifiedCount).toBe(0);
    expect(await leadsTo('/articles/polls-close')).toMatch(/\/articles\/election-night$/);

    ok(await edit(editor, id, { articleTitle: 'Count begins', slug: '' }));
    ok(await edit(reader, id, { articleTitle: 'Count ends', slug: null }));
    ok(await editor.patch(`/approveArticles/${id}`));
    expect(await live(id)).toMatchObject({ articleTitle: 'Count ends', path: '/articles/election-night' });
    expectFieldError(await post(editor, { slug: 'polls-close' }), 'slug', /has or had/);

    ok(await edit(editor, id, { slug: null }));
    expect(await leadsTo('/articles/election-night')).toMatch(/\/articles\/count-ends$/);
  });

  test('goes to one of those who ask at once', async () => {
    expect(statusesOf(await atOnce(3, () => post(editor, { slug: 'the-result' })))).toEqual([200, 400, 400]);
  });
});

test.runIf(isMainRun).each([
  ['slug', '?!', /a letter or a digit/],
  ['slug', 'long-'.repeat(17), /80 characters/],
  ['slug', 'a'.repeat(20), /article’s id/],
  ['postedDate', 'last Tuesday', /with its offset/],
  ['postedDate', '2900-01-01T00:00:00Z', /future/],
  ['postedDate', '0001-01-01T00:00:00Z', /year 1000/],
  ['publishAt', '2030-01-01 09:00', /with its offset/],
  ['publishAt', '2001-01-01T00:00:00Z', /has passed/],
])('a %s of %j is refused from staff, and ignored from a reader', async (field, value, message) => {
  expectFieldError(await post(reporter, { [field]: value }), field, message);
  const id = await publish(reader, { [field]: value });
  expect(await atDesk(id)).toMatchObject({ status: 'pending', isSlugChosen: false, isDateChosen: false });
});

test('a changed date moves the story in every list, and to another counted month', async () => {
  const story = { articleTitle: 'Regatta', articleTags: ['travel', 'sports'] };
  const [older, id] = [await publish(reporter, story), await publish(reporter, story)];
  const lists = [
    'tags=travel',
    'tags=travel,sports',
    `tags=travel&publisher=${publisherName}`,
    'search=regatta',
  ];
  const firstTwo = (list) =>
    atOnce(
      2,
      async (page) => idsOf(ok(await visitor.get(`/approvedArticles?${list}&limit=1&page=${page + 1}`)))[0],
    );
  const hasOrder = async (path, ...ids) => {
    const text = ok(await visitor.page(path));
    const [first, second] = await Promise.all(
      ids.map(async (each) => text.search(`${(await live(each)).path}["<]`)),
    );
    return first >= 0 && first < second;
  };
  expect(await hasOrder('/tags/travel', id, older)).toBe(true);

  ok(await edit(reporter, id, { postedDate: '2019-05-04T12:00:00+02:00' }));
  expect(await live(id)).toMatchObject({ postedDate: '2019-05-04T10:00:00.000Z', updatedAt: null });
  for (const list of lists) expect(await firstTwo(list), list).toEqual([older, id]);
  for (const path of ['/tags/travel', '/tags/travel/feed.xml'])
    expect(await hasOrder(path, older, id), path).toBe(true);
  expect(await hasOrder('/sitemap.xml', id, older)).toBe(true);
  expect(idsOf(ok(await visitor.get('/search?q=regatta')))).toEqual([older, id]);
  for (const list of ['', `author=${reporter.id}`]) {
    const last = (await visitor.get(`/approvedArticles?${list}`)).headers.get('x-total-count');
    expect(idsOf(ok(await visitor.get(`/approvedArticles?${list}&limit=1&page=${last}`)))).toEqual([id]);
  }
});

test.runIf(isMainRun)(
  'a date is kept through review, but not the one that a client sends with every submission',
  async () => {
    const postedDate = '2020-02-02T00:00:00.000Z';
    const [sent, chosen] = await atOnce(2, () => site.submit(editor, { postedDate }));
    ok(await edit(editor, sent, { postedDate: (await atDesk(sent)).postedDate }));
    ok(await edit(editor, chosen, { postedDate }));
    await pass(hour);
    const approvedAt = fromNow(0);
    for (const id of [sent, chosen]) ok(await admin.patch(`/approveArticles/${id}`));
    expect((await live(sent)).postedDate >= approvedAt).toBe(true);
    expect((await live(chosen)).postedDate).toBe(postedDate);
  },
);

test('a reporter schedules their story once, moves its time, drops it, and sets it again', async () => {
  const [draftId, publishAt] = ['s'.repeat(20), fromNow(hour)];
  const terms = { slug: 'budget-day', publishAt, postedDate: '' };
  ok(await reporter.put(`/drafts/${draftId}`, terms));
  expect(ok(await reporter.get(`/drafts/${draftId}`))).toMatchObject(terms);
  const form = { articleTitle: 'Budget', draftId, ...terms };
  const answer = ok(await post(reporter, form));
  const id = answer.insertedId;
  expect([answer, ok(await post(reporter, form))]).toEqual(Array(2).fill({ insertedId: id, publishAt }));
  expect(await newsOf(editor, id)).toEqual([]);

  ok(await edit(reporter, id, { publishAt: fromNow(2 * hour) }));
  await pass(hour);
  expectProblem(await visitor.get('/approvedArticles/budget-day'), 404);
  ok(await edit(reporter, id, { publishAt: null }));
  await pass(2 * hour);
  expect(await atDesk(id)).toMatchObject({ status: 'unpublished', publishAt: null, wasLive: false });

  const again = { articleTitle: 'Budget at last', publish: true, publishAt: fromNow(hour), version: 1 };
  for (const modifiedCount of [1, 0])
    expect(ok(await edit(reporter, id, again))).toMatchObject({ modifiedCount, publishAt: again.publishAt });
  await pass(hour);
  expect(await live('budget-day')).toMatchObject({ postedDate: again.publishAt, updatedAt: null });
  expectProblem(await edit(reporter, id, { publishAt: fromNow(hour) }), 409, /already live/);
});

test.runIf(isMainRun)(
  'the words for search reach the title, the card and the structured data, and not the page',
  async () => {
    const words = { searchTitle: 'Who won <Eastwick>?', searchDescription: 'Every ward,\ncounted.' };
    const id = await publish(editor, { articleTitle: 'A long night', standfirst: 'Tea ran out.', ...words });
    const page = ok(await visitor.page((await live(id)).path));
    expect(page).toContain('<title>Who won &lt;Eastwick&gt;? | The Test Post</title>');
    expect(page).toContain('property="og:title" content="Who won &lt;Eastwick&gt;?"');
    for (const tag of ['name="description"', 'property="og:description"'])
      expect(page).toContain(`${tag} content="Every ward, counted."`);
    expect(JSON.parse(/ld\+json">(.*?)<\/script>/s.exec(page)[1])).toMatchObject({
      headline: words.searchTitle,
      alternativeHeadline: 'A long night',
      description: 'Every ward, counted.',
    });
    expect(page.slice(page.indexOf('<main'))).not.toContain('Eastwick');
  },
);

test.runIf(isMainRun)(
  'imports bring the words for search from Ghost and Yoast, but no template',
  async () => {
    const yoast = (id, title, description) => ({
      id,
      post_name: `yoast-${id}`,
      meta: { _yoast_wpseo_title: title, _yoast_wpseo_metadesc: description },
    });
    for (const file of [
      ghostExport([{}], {
        posts_meta: [{ post_id: 'p0', meta_title: 'Tides', meta_description: 'High & low.' }],
      }),
      wordpressExport([
        yoast(1, 'Tides %%page%% %%sep%% %%sitename%%', 'High &amp; low.'),
        yoast(2, '%%title%%', 'Read %%excerpt%%'),
      ]),
    ])
      await runImport(site.platform, { path: fileOf(file) });
    for (const slug of ['sample-0', 'yoast-1'])
      expect(await live(slug)).toMatchObject({ searchTitle: 'Tides', searchDescription: 'High & low.' });
    expect(await live('yoast-2')).toMatchObject({ searchTitle: '', searchDescription: '' });
  },
);

test.runIf(isMainRun)('a reader needs a cover until the setting lifts that, and staff never do', async () => {
  const id = await site.submit(reader);
  const without = () =>
    Promise.all([post(reader, { articleImage: undefined }), edit(reader, id, { articleImage: '' })]);
  for (const answer of await without()) expectFieldError(answer, 'articleImage', /^Image field is required$/);
  ok(await post(await site.staff('moderator'), { articleImage: undefined }));
  const bare = await site.publish({ author: reader });
  ok(await edit(editor, bare, { articleImage: '' }));
  ok(await edit(reader, bare, { articleTitle: 'Still bare', articleImage: '' }));

  ok(await admin.patch('/site/settings', { requiresCover: false }));
  onTestFinished(() => admin.patch('/site/settings', { requiresCover: true }));
  expect(statusesOf(await without())).toEqual([200, 200]);
  expect((await atDesk(id)).articleImage).toBeNull();
});

describe('the date of a change', () => {
  async function datesOf(id) {
    const { modifiedDate, updatedAt, path } = await live(id);
    expect(ok(await visitor.page('/sitemap.xml'))).toContain(`${path}</loc><lastmod>${modifiedDate}<`);
    const entries = ok(await visitor.page('/feed.xml')).split('<entry>');
    expect(entries.find((entry) => entry.includes(`${path}"`))).toContain(`<updated>${modifiedDate}<`);
    return { modifiedDate, updatedAt };
  }

  test('moves when readers get new words, unless the desk marks them minor', async () => {
    const id = await site.publish({ author: reader });
    const first = await datesOf(id);
    const after = async (change) => {
      site.clock.advance(minute);
      const start = fromNow(0);
      ok(await change());
      const { modifiedDate, updatedAt } = await datesOf(id);
      return [modifiedDate >= start, updatedAt >= start];
    };
    const approve = (body) => () => editor.patch(`/approveArticles/${id}`, body);
    expect(first.updatedAt).toBeNull();
    expect(await after(() => edit(editor, id, { standfirst: 'A comma.', isMinor: true }))).toEqual([
      false,
      false,
    ]);
    expect(await datesOf(id)).toEqual(first);
    expect(await after(() => edit(editor, id, { articleTags: ['health'] }))).toEqual([true, false]);
    expect(await after(() => edit(editor, id, { standfirst: 'Two dead.' }))).toEqual([true, true]);
    expect(await after(() => edit(reader, id, { standfirst: 'Three.', isMinor: true }))).toEqual([
      false,
      false,
    ]);
    expect(await after(approve())).toEqual([true, true]);
    ok(await edit(reader, id, { standfirst: 'Three!' }));
    expect(await after(approve({ isMinor: true }))).toEqual([false, false]);
    ok(await edit(reader, id, { standfirst: 'Four.' }));
    expect(await after(() => reader.delete(`/myArticles/${id}/edit`))).toEqual([false, false]);
  });

  test('is found for an upgraded site only where words changed after publication', async () => {
    const [rewritten, refiled] = await atOnce(2, () => publish(editor));
    const early = await site.submit(editor);
    site.clock.advance(minute);
    ok(await edit(editor, early, { standfirst: 'Before it ran.', publish: true }));
    ok(await edit(editor, rewritten, { standfirst: 'After it ran.' }));
    site.clock.advance(day);
    for (const id of [rewritten, refiled]) ok(await edit(editor, id, { articleTags: ['health'] }));
    const ids = [rewritten, refiled, early];
    const dates = await Promise.all(ids.map(datesOf));
    expect(dates.map(({ updatedAt }) => updatedAt !== null)).toEqual([true, false, false]);

    const { db } = site.platform;
    await db.updateTable('articles').set({ modifiedAt: null, revisedAt: null }).execute();
    for (const statement of publishing('sqlite')
      .split(';')
      .filter((each) => /^\s*update/.test(each)))
      await sql.raw(statement).execute(db);
    expect(await Promise.all(ids.map(live))).toMatchObject(dates);
  });
});

describe('a copy-edit', () => {
  async function changesTo(id) {
    const { before, after } = ok(await reader.get(`/myArticles/${id}/changes`));
    return [before.articleTitle, after.articleTitle];
  }

  test('approves in the same motion, and its author is shown all that the desk has changed', async () => {
    const id = await site.submit(reader, { articleTitle: 'Fery late' });
    ok(await edit(editor, id, { articleTitle: 'Ferry late', version: 1, basis: 'pending', publish: true }));
    expect(ok(await admin.get('/audit'))[0].action).toBe('article.approved');
    const news = await newsOf(reader, id);
    expect(news).toMatchObject([{ kind: 'approved', headline: '“Ferry late” was approved with changes' }]);
    expect(ok(await reader.page(news[0].path))).toContain('What the Desk Changed');
    expect((await reporter.page(news[0].path)).status).toBe(404);

    ok(await edit(admin, id, { articleTitle: 'Ferry very late' }));
    expect(await changesTo(id)).toEqual(['Fery late', 'Ferry very late']);
    ok(await edit(reader, id, { articleTitle: 'Ferry gone' }));
    ok(await reader.delete(`/myArticles/${id}/edit`));
    expect(await changesTo(id)).toEqual(['Fery late', 'Ferry very late']);

    const { version } = ok(await edit(reader, id, { articleTitle: 'Fery back' }));
    expectProblem(
      await edit(editor, id, {
        articleTitle: 'Unread',
        version: version - 1,
        basis: 'pending',
        publish: true,
      }),
      409,
    );
    ok(await edit(editor, id, { articleTitle: 'Ferry back', version, basis: 'pending', publish: true }));
    expect(await atDesk(id)).toMatchObject({ status: 'approved', revisionStatus: null });
    expect(await changesTo(id)).toEqual(['Fery back', 'Ferry back']);

    const last = ok(await edit(reader, id, { articleTitle: 'Ferry home' }));
    ok(await editor.patch(`/approveArticles/${id}`, { version: last.version }));
    expect((await newsOf(reader, id))[0].headline).toBe('Your edit of “Ferry home” was approved');
  });

  test('that is scheduled can still be seen after the time has moved', async () => {
    const id = await site.submit(reader, { articleTitle: 'Fery due' });
    ok(await edit(editor, id, { articleTitle: 'Ferry due', publish: true, publishAt: fromNow(day) }));
    ok(await edit(editor, id, { publishAt: fromNow(2 * day) }));
    expect(await newsOf(reader, id)).toMatchObject([{ headline: '“Ferry due” was scheduled with changes' }]);
    expect(await changesTo(id)).toEqual(['Fery due', 'Ferry due']);
  });

  test('of a scheduled story’s edit keeps its time, and one that changes no word is no news', async () => {
    const [id, publishAt] = [await site.submit(reader), fromNow(day)];
    ok(await edit(editor, id, { publish: true, publishAt, access: 'premium' }));
    expect(await newsOf(reader, id)).toMatchObject([{ kind: 'scheduled' }]);
    const { version } = ok(await edit(reader, id, { articleTitle: 'Embargod' }));
    ok(await edit(editor, id, { articleTitle: 'Embargoed', version, basis: 'pending', publish: true }));
    expect(await atDesk(id)).toMatchObject({ status: 'scheduled', publishAt, revisionStatus: null });
  });
});

test.runIf(isMainRun)('an export carries what was chosen, and the dates of change', async () => {
  const id = await publish(editor, { slug: 'kept-abroad', postedDate: '2021-01-01T00:00:00Z' });
  ok(await edit(editor, id, { articleTitle: 'Changed' }));
  site.clock.advance(minute);
  ok(await edit(editor, id, { articleTitle: 'Changed again', isMinor: true }));
  const other = await siteForTest({}, startSite);
  await runImport(other.platform, { path: await exported(site.platform) });
  const columns = ['slug', 'isSlugChosen', 'postedAt', 'isDateChosen', 'modifiedAt', 'revisedAt'];
  const rowOn = ({ platform }) =>
    platform.db.selectFrom('articles').select(columns).where('id', '=', id).executeTakeFirst();
  expect(await rowOn(other)).toEqual(await rowOn(site));
});
