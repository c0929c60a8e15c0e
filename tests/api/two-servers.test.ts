import { afterAll, expect, test } from 'vitest';
import { day, minute } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { databaseUnderTest } from '../support/database.ts';
import { atOnce } from '../support/fixtures.ts';
import { startNewsroom } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';

const smtp = await startSmtp();
const DATABASE_URL = await databaseUnderTest();
const env = { ...smtp.env, DATABASE_URL, BROADSHEET_SECRET: 'shared by both servers, and long enough' };
const [first, second] = await (DATABASE_URL ? startTogether() : startOnOneFile());
afterAll(async () => {
  await second.stop();
  await first.stop();
  await smtp.stop();
});

const { admin } = first;
const visitor = second.visitor();
const articleDescription = `${'Words. '.repeat(60)}Last line`;

/** As two machines: an empty database, the same moment, and a data folder each. */
function startTogether() {
  return Promise.all([startNewsroom({ env }), startSite({ env })]);
}

async function startOnOneFile() {
  const newsroom = await startNewsroom({ env });
  return [newsroom, await startSite({ env: { ...env, BROADSHEET_DATA: newsroom.folder } })];
}

/** Two SQLite connections in this one process would block each other, so they take turns. */
async function catchUp() {
  if (DATABASE_URL) return Promise.all([first.catchUp(), second.catchUp()]);
  await first.catchUp();
  await second.catchUp();
}

function advance(ms) {
  for (const { clock } of [first, second]) clock.advance(ms);
}

const onSecond = ({ cookies }) => Object.assign(second.visitor(), { cookies: new Map(cookies) });
const pageOf = async (reader, id) => (await reader.page(`/articlesDetails/${id}`)).text;
const askForReset = async (site, { email }) =>
  ok(await site.visitor().post('/auth/request-password-reset', { email }));
const resetsTo = ({ email }) =>
  smtp.offered.filter(
    ({ recipients, text }) => recipients.includes(email) && text.includes('/resetPassword'),
  );

test("an approval and a premium mark on one server clear the other's pages", async () => {
  const id = await first.submit(admin, { articleTitle: 'Ferry strike ends', articleDescription });
  const list = async () => ok(await visitor.page('/allArticles'));
  expect(await list()).not.toContain('Ferry strike ends');
  ok(await admin.patch(`/approveArticles/${id}`));
  await expect.poll(list).toContain('Ferry strike ends');

  expect(await pageOf(visitor, id)).toContain('Last line');
  ok(await admin.patch(`/makePremium/${id}`));
  await expect.poll(() => pageOf(visitor, id)).not.toContain('Last line');
  expect(await pageOf(visitor, id)).toContain('Ferry strike ends');
});

test.each([
  ['a sign-out', (reader) => reader.post('/auth/sign-out')],
  [
    'a refund',
    async (reader) => admin.post(`/payments/${ok(await reader.get('/myPasses'))[0].payment._id}/refund`),
  ],
])('%s on one server locks a premium article on the other', async (_name, end) => {
  const id = await first.publish({ isPremium: true, articleDescription });
  const reader = await first.passHolder();
  const sameReader = onSecond(reader);
  expect(await pageOf(sameReader, id)).toContain('Last line');
  ok(await end(reader));
  expect(ok(await sameReader.page(`/articlesDetails/${id}`))).not.toContain('Last line');
});

test('each job runs once', async () => {
  const readers = [await first.member(), await first.member(), await first.member(), await first.member()];
  await atOnce(8, (index) => askForReset(index < 4 ? first : second, readers[index % 4]));
  await catchUp();
  await expect.poll(() => readers.map((reader) => resetsTo(reader).length)).toEqual([2, 2, 2, 2]);
  await catchUp();
  expect(readers.flatMap(resetsTo)).toHaveLength(8);
});

if (DATABASE_URL)
  test('a job that outlasts its lease is not started again', async () => {
    const reader = await first.member();
    await catchUp();
    let release;
    const released = new Promise((resolve) => (release = resolve));
    smtp.beforeAnswer = () => released;
    await askForReset(first, reader);
    await expect.poll(() => resetsTo(reader)).toHaveLength(1);

    const held = first.platform.db
      .selectFrom('jobs')
      .select('runAt')
      .where('payload', 'like', `%${reader.email}%`);
    const leaseEnd = async () => (await held.executeTakeFirstOrThrow()).runAt;
    const firstEnd = await leaseEnd();
    advance(3 * minute);
    await expect.poll(leaseEnd).not.toBe(firstEnd);
    advance(3 * minute);
    const bothHaveLooked = catchUp();
    release();
    await bothHaveLooked;
    expect(resetsTo(reader)).toHaveLength(1);
  });

test('a pass read counts once a day, whichever server is asked', async () => {
  const id = await first.publish({ isPremium: true });
  const reader = await first.passHolder();
  async function figuresAfterReadingOnBoth() {
    for (const client of [reader, onSecond(reader), reader])
      ok(await client.patch(`/approvedArticles/${id}/view`));
    await catchUp();
    const [from, to] = [-2, 2].map((days) => new Date(Date.now() + days * day).toISOString().slice(0, 10));
    return ok(await admin.get(`/analytics/report?from=${from}&to=${to}`)).totals;
  }
  expect(await figuresAfterReadingOnBoth()).toMatchObject({ views: 3, passReads: 1 });
  advance(day - 10 * minute);
  expect(await figuresAfterReadingOnBoth()).toMatchObject({ views: 6, passReads: 1 });
  advance(10 * minute);
  expect(await figuresAfterReadingOnBoth()).toMatchObject({ views: 9, passReads: 2 });
});

test('a server that stops loses no view, clear, mail or set time', async () => {
  const reader = await first.member();
  const viewed = await first.publish({ articleDescription });
  const embargoed = await first.submit(admin);
  const publishAt = new Date(second.clock.now().getTime() + 10 * minute).toISOString();
  expect(await pageOf(first.visitor(), viewed)).toContain('Last line');

  ok(await onSecond(admin).patch(`/approveArticles/${embargoed}`, { publishAt }));
  await askForReset(second, reader);
  await atOnce(5, () => visitor.patch(`/approvedArticles/${viewed}/view`));
  ok(await onSecond(admin).patch(`/makePremium/${viewed}`));

  await second.restart(async () => {
    await first.catchUp();
    expect(await pageOf(first.visitor(), viewed)).not.toContain('Last line');
    expect(ok(await admin.get(`/approvedArticles/${viewed}`)).views).toBe(5);
    expect(resetsTo(reader)).toHaveLength(1);
    advance(10 * minute);
    await first.catchUp();
    ok(await first.visitor().get(`/approvedArticles/${embargoed}`));
  });
});

test('presence shows on the other server, and a link withdrawn on one is dead on the other', async () => {
  const story = `/stories/article/${await first.submit(admin)}`;
  const editor = onSecond(await first.staff('editor'));
  ok(await admin.put(`${story}/presence`));
  expect(ok(await editor.get(`${story}/presence`)).others).toMatchObject([{ name: admin.name }]);
  const { path } = ok(await admin.put(`${story}/previewLink`)).link;
  expect((await visitor.page(path)).status).toBe(200);
  ok(await admin.delete(`${story}/previewLink`));
  expect((await visitor.page(path)).status).toBe(404);
});

test('a sentence that is reworded on one server changes on the other', async () => {
  const page = async () => ok(await visitor.page('/allArticles'));
  expect(await page()).toContain('Skip to content');
  ok(
    await admin.put('/words', {
      language: 'en',
      kind: 'sentence',
      original: 'Skip to content',
      text: 'To the news',
    }),
  );
  await expect.poll(page).toContain('To the news');
});
