import fc from 'fast-check';
import { expect, test } from 'vitest';
import { storeArchive } from '#server/features/newsroom/articles/store-archive.ts';
import { day } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/events.ts';
import { ok } from '../support/client.ts';
import { idsOf, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, password, publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const writer = await site.member();
const herald = ok(
  await admin.post('/publishers', { publisherName: 'Herald', publisherImage: remotePicture }),
);
const publishers = { [publisherName]: site.publisherId, Herald: herald.insertedId };

const filing = fc.record({
  publisherName: fc.constantFrom(...Object.keys(publishers)),
  articleTags: fc.subarray(['news', 'politics', 'economy']),
});
const archived = fc.record({
  filing,
  author: fc.constantFrom(writer, writer, admin),
  // Few enough that some articles share a time.
  weeksAgo: fc.integer({ min: 0, max: 20 }),
  status: fc.constantFrom('approved', 'approved', 'approved', 'pending', 'unpublished'),
  isPremium: fc.constantFrom(false, false, true),
});
const start = site.clock.now().getTime();
const ids = await inTransaction(db, (tx) =>
  storeArchive(
    tx,
    fc.sample(archived, { seed: 8, numRuns: 30 }).map(({ filing, author, weeksAgo, ...state }) => ({
      ...state,
      authorId: author.id,
      postedAt: new Date(start - weeksAgo * 7 * day),
      copy: {
        bylines: '[]',
        title: 'From the archive',
        publisherId: publishers[filing.publisherName],
        tags: JSON.stringify(filing.articleTags),
        text: 'The harbour reopened.',
        ...{ html: null, image: remotePicture, imageDeleteUrl: null },
        ...{ standfirst: '', imageAlt: '', imageCaption: '', imageCredit: '' },
      },
    })),
    { actorId: null, at: site.clock.now() },
  ),
);

const edit = (id, fields) => writer.patch(`/myArticles/${id}`, articleForm(fields));
const deeds = [
  edit,
  edit,
  (id, fields) => admin.patch(`/myArticles/${id}`, articleForm(fields)),
  (_, fields) => writer.post('/articles', articleForm(fields)),
  (id) => admin.patch(`/approveArticles/${id}`),
  (id) => admin.patch(`/declineArticles/${id}`, { declineReason: 'Not for us' }),
  (id) => admin.patch(`/requestChanges/${id}`, { note: 'Shorter, please' }),
  (id) => admin.patch(`/unpublishArticles/${id}`),
  (id) => admin.patch(`/makePremium/${id}`),
  (id) => admin.patch(`/removePremium/${id}`),
  (id) => admin.delete(`/articles/${id}`),
  (id) => admin.patch(`/restoreArticles/${id}`),
  (id) => admin.delete(`/articles/${id}`).then(() => admin.delete(`/binnedArticles/${id}`)),
];

/** Every list as it follows from the articles and their versions, without the counts or the copied columns. */
async function expectedLists() {
  const revisions = await db.selectFrom('revisions').selectAll().execute();
  const articles = await db.selectFrom('articles').selectAll().execute();
  const sorted = (rows, time, which) =>
    rows
      .map((row) => ({
        ...row,
        copy: revisions.find((r) => r.articleId === row.id && r.version === row[which]),
      }))
      .sort((a, b) => (a[time] + a.id < b[time] + b.id ? 1 : -1));
  const live = sorted(
    articles.filter(({ status }) => status === 'approved'),
    'postedAt',
    'shownVersion',
  );
  const kept = sorted(
    articles.filter(({ status }) => status !== 'binned'),
    'submittedAt',
    'version',
  );
  const isNews = ({ copy }) => JSON.parse(copy.tags).includes('news');
  const isHerald = ({ copy }) => copy.publisherId === publishers.Herald;
  const isWriters = ({ authorId }) => authorId === writer.id;
  const waits = (row) =>
    row.status === 'pending' || (row.status === 'approved' && row.revisionStatus === 'pending');
  return {
    '/approvedArticles?': live,
    '/approvedArticles?tags=news': live.filter(isNews),
    '/approvedArticles?tags=politics,news': live
      .filter(isNews)
      .filter(({ copy }) => copy.tags.includes('politics')),
    '/approvedArticles?publisher=Herald': live.filter(isHerald),
    '/approvedArticles?publisher=Herald&tags=news': live.filter(isHerald).filter(isNews),
    [`/approvedArticles?author=${writer.id}`]: live.filter(isWriters),
    [`/approvedArticles?author=${writer.id}&tags=news`]: live.filter(isWriters).filter(isNews),
    [`/approvedArticles?author=${writer.id}&publisher=Herald`]: live.filter(isWriters).filter(isHerald),
    '/premiumArticles?': live.filter((row) => row.isPremium),
    [`/myArticles?authorEmail=${admin.email}`]: kept.filter(({ authorId }) => authorId === admin.id),
    '/articles?order=oldest': kept.toReversed(),
    '/articles?status=pending': kept.filter(waits),
    '/articles?status=premium': kept.filter((row) => row.isPremium),
    '/articles?kind=edit': kept.filter((row) => row.revisionStatus),
    '/articles?publisher=Herald': kept.filter(isHerald),
    '/articles?tag=news': kept.filter(isNews),
    '/articles?publisher=Herald&tag=news': kept.filter(isHerald).filter(isNews),
    '/audit?limit=50': await db
      .selectFrom('audit')
      .select('id')
      .orderBy('at', 'desc')
      .orderBy('id', 'desc')
      .execute(),
  };
}

async function expectExactLists() {
  const lists = await expectedLists();
  for (const [path, rows] of Object.entries(lists)) {
    const found = [];
    for (let page = 1; page === 1 || found.length < rows.length; page++) {
      const answer = await admin.get(`${path}${path.includes('limit') ? '' : '&limit=7'}&page=${page}`);
      const { articles = answer.body, total = Number(answer.headers.get('x-total-count')) } = ok(answer);
      expect(total, path).toBe(rows.length);
      if (articles.length === 0) break;
      found.push(...idsOf(articles));
    }
    expect(found, path).toEqual(rows.map(({ id }) => id));
  }
  expect(ok(await admin.get('/analytics/overview'))).toMatchObject({
    articles: lists['/articles?order=oldest'].length,
    live: lists['/approvedArticles?'].length,
    waiting: lists['/articles?status=pending'].length,
    premium: lists['/articles?status=premium'].length,
  });
}

test('every list keeps its total and its pages through changes that come six at a time', async () => {
  const step = fc.tuple(fc.constantFrom(...deeds), fc.constantFrom(...ids), filing);
  const statuses = [];
  for (const steps of fc.sample(fc.array(step, { minLength: 6, maxLength: 6 }), { seed: 21, numRuns: 10 })) {
    const answers = await Promise.all(steps.map(([deed, id, fields]) => deed(id, fields)));
    statuses.push(...answers.map(({ status }) => status));
  }
  expect(statuses.filter((status) => status >= 500)).toEqual([]);
  expect(statuses.filter((status) => status === 200).length).toBeGreaterThan(20);
  await expectExactLists();
});

test('more tags than an article can have match nothing', async () => {
  const tags = Array.from({ length: 600 }, (_, number) => number.toString(36));
  for (const count of [100, 600]) {
    expect(ok(await admin.get(`/approvedArticles?tags=${tags.slice(0, count)}`))).toEqual([]);
  }
});

test('a closed account leaves the lists exact, and its id in no count', async () => {
  ok(await writer.post('/me/deletion', { password }));
  await expectExactLists();
  expect(
    await db.selectFrom('articleCounts').selectAll().where('authorId', '=', writer.id).execute(),
  ).toEqual([]);
});
