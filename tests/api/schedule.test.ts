import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, idsOf, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { password, publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const author = await site.member();
const visitor = site.visitor();

const hour = 3_600_000;
const fromNow = (ms) => new Date(site.clock.now().getTime() + ms).toISOString();
const approve = async (id, body) => ok(await admin.patch(`/approveArticles/${id}`, body));
const shown = async (id) => (await visitor.get(`/approvedArticles/${id}`)).body;
const retitle = async (id, articleTitle) =>
  ok(await author.patch(`/myArticles/${id}`, { publisherName, articleTitle }));

async function scheduled(articleTitle, publishAt = fromNow(hour)) {
  const id = await site.submit(author, { articleTitle });
  await approve(id, { version: 1, publishAt });
  return id;
}

function pass(ms, where = site) {
  where.clock.advance(ms);
  return where.catchUp();
}

test('a scheduled article appears on time on cached pages, dated at its set time', async () => {
  const publishAt = fromNow(hour);
  const id = await scheduled('Embargoed', publishAt);
  const pages = ['/', '/allArticles', `/articlesDetails/${id}`, '/publishers/the-test-gazette'];
  const showing = () =>
    Promise.all(pages.map(async (page) => (await visitor.page(page)).text.includes('Embargoed')));
  // Both readings fall within the minute for which a page is kept.
  await pass(hour - 25_000);
  expect(await showing()).toEqual([false, false, false, false]);
  await pass(25_000);
  expect(await showing()).toEqual([true, true, true, true]);
  expect(await shown(id)).toMatchObject({ postedDate: publishAt });
  expect(idsOf(ok(await visitor.get('/approvedArticles?tags=news')))).toEqual([id]);
});

test('only the approved version goes live, even when the time is moved under a waiting edit', async () => {
  const id = await scheduled('Approved');
  await retitle(id, 'Unseen');
  expectProblem(await admin.patch(`/approveArticles/${id}`, { version: 1 }), 409, /changed since/);
  await approve(id, { publishAt: fromNow(2 * hour) });
  await pass(2 * hour);
  expect(await shown(id)).toMatchObject({ articleTitle: 'Approved' });
  expect(ok(await admin.get(`/articles/${id}`)).revisionStatus).toBe('pending');
});

test('approving an edit keeps the set time, and a premium mark holds from the first moment', async () => {
  const id = await scheduled('First wording');
  await retitle(id, 'Second wording');
  await approve(id, { version: 2 });
  ok(await admin.patch(`/makePremium/${id}`));
  expect(await shown(id)).toMatchObject({ status: 404 });
  await pass(hour);
  expect(await shown(id)).toMatchObject({ articleTitle: 'Second wording', locked: true });
});

test('a time that was moved, cancelled or overtaken publishes nothing', async () => {
  const ids = [];
  for (const title of ['Postponed', 'Unpublished', 'Binned', 'Restored', 'Early'])
    ids.push(await scheduled(title));
  const [postponed, unpublished, binned, restored, early] = ids;
  await approve(postponed, { publishAt: fromNow(3 * hour) });
  ok(await admin.patch(`/unpublishArticles/${unpublished}`));
  for (const id of [binned, restored]) ok(await author.delete(`/myArticles/${id}`));
  ok(await author.patch(`/restoreArticles/${restored}`));
  await approve(early);
  const { postedDate } = await shown(early);
  const statuses = () => Promise.all(ids.map(async (id) => (await shown(id)).status));

  await pass(2 * hour);
  expect(await statuses()).toEqual([404, 404, 404, 404, 'approved']);
  await pass(hour);
  expect(await statuses()).toEqual(['approved', 404, 404, 404, 'approved']);
  expect(await shown(early)).toMatchObject({ postedDate });
});

test('a time needs an offset, a past one means now, and a live article takes none', async () => {
  const id = await site.submit(author);
  for (const publishAt of [
    '2999-01-01T09:00:00',
    'tomorrow',
    '2999-02-30T09:00:00Z',
    '9999-12-31T23:00:00-10:00',
  ]) {
    expectFieldError(await admin.patch(`/approveArticles/${id}`, { publishAt }), 'publishAt');
  }
  const before = fromNow(0);
  await approve(id, { publishAt: fromNow(-hour) });
  expect((await shown(id)).postedDate >= before).toBe(true);
  await retitle(id, 'Later');
  expectProblem(
    await admin.patch(`/approveArticles/${id}`, { publishAt: fromNow(hour) }),
    409,
    /already live/,
  );
});

test('what fell due during downtime goes live at the start, and the rest keeps its time', async () => {
  const publishAt = fromNow(hour);
  const [missed, later] = [await scheduled('Missed', publishAt), await scheduled('Later', fromNow(9 * hour))];
  await site.restart(() => site.clock.advance(5 * hour));
  await site.catchUp();
  expect(await shown(missed)).toMatchObject({ postedDate: publishAt });
  expect(await shown(later)).toMatchObject({ status: 404 });
  await pass(4 * hour);
  expect(await shown(later)).toMatchObject({ status: 'approved' });
});

test("the hour that a clock change repeats is told apart, whatever the server's time zone", async () => {
  const { TZ } = process.env;
  onTestFinished(() => void (TZ ? (process.env.TZ = TZ) : delete process.env.TZ));
  process.env.TZ = 'Pacific/Kiritimati';
  expect(new Date().getTimezoneOffset()).toBe(-14 * 60);

  const paper = await siteForTest();
  paper.clock.advance(Date.parse('2041-10-26T23:30:00Z') - Date.now());
  ok(await paper.admin.post('/auth/sign-in/email', { email: paper.admin.email, password }));
  ok(await paper.admin.patch('/site/settings', { timeZone: 'Europe/Berlin' }));
  for (const offset of ['+02:00', '+01:00']) {
    const id = await paper.submit(paper.admin);
    ok(await paper.admin.patch(`/approveArticles/${id}`, { publishAt: `2041-10-27T02:30:00${offset}` }));
  }
  const datesAfter = async (ms) => {
    await pass(ms, paper);
    return ok(await paper.visitor().get('/approvedArticles')).map(({ postedDate }) => postedDate);
  };
  expect(await datesAfter(0.9 * hour)).toEqual([]);
  expect(await datesAfter(0.1 * hour)).toEqual(['2041-10-27T00:30:00.000Z']);
  expect(await datesAfter(0.9 * hour)).toHaveLength(1);
  expect(await datesAfter(0.1 * hour)).toEqual(['2041-10-27T01:30:00.000Z', '2041-10-27T00:30:00.000Z']);
});
