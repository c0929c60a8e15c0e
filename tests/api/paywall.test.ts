import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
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
import { articleForm, password, publisherName } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { exported } from '../support/site-copies.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const member = await site.member();

const marker = 'ZEBRAMARKER';
const start = '<p>The harbour <strong>reopened</strong> today.</p>';
const rest = `<p>${marker} comes first. ${'Boats were back by noon. '.repeat(30)}</p>`;
// The marker stands well within the length of a teaser.
const articleBody = `${start}<hr data-cut>${rest}`;
const locked = (access, fields) => site.publish({ access, articleBody, ...fields });
const read = async (reader, id) => ok(await reader.get(`/approvedArticles/${id}`));
const spend = (reader, id) => reader.post(`/approvedArticles/${id}/freeRead`);
const allow = async (freeArticles) => ok(await admin.patch('/site/settings', { freeArticles }));

async function expectNoMarker(reader, id) {
  const { path, publisherPath } = await read(reader, id);
  const addresses = [
    ...[path, `/articlesDetails/${id}`, '/', '/allArticles', publisherPath, '/feed.xml', '/search?q=harbour'],
    ...[`/api/approvedArticles/${id}`, '/api/approvedArticles', '/api/search?q=harbour'],
  ];
  for (const address of addresses) {
    const { status, text } = await reader.page(address);
    expect([status, text.includes(marker)], address).toEqual([200, false]);
  }
  expect(idsOf(ok(await reader.get(`/search?q=${marker}`)))).not.toContain(id);
  expect(JSON.stringify(ok(await admin.get('/digest/preview?frequency=daily')))).not.toContain(marker);
}

test('an editor sets access before an article is live, and from others it is ignored', async () => {
  const form = articleForm({ access: 'premium', publish: true });
  const { insertedId } = ok(await admin.post('/articles', form));
  expect(await read(visitor, insertedId)).toMatchObject({ access: 'premium', isPremium: true, locked: true });

  const id = await site.submit(member, { access: 'premium' });
  const accessNow = async () => ok(await admin.get(`/articles/${id}`)).access;
  expect(await accessNow()).toBe('public');
  expect(ok(await admin.put(`/articles/${id}/access`, { access: 'registered' })).modifiedCount).toBe(1);
  expect(ok(await admin.put(`/articles/${id}/access`, { access: 'registered' })).modifiedCount).toBe(0);
  ok(await member.patch(`/myArticles/${id}`, { publisherName, articleTitle: 'Freed', access: 'public' }));
  expect(await accessNow()).toBe('registered');
  expectFieldError(await admin.put(`/articles/${id}/access`, { access: 'gold' }), 'access', /registered or/);

  ok(await admin.patch(`/approveArticles/${id}`));
  ok(await admin.patch(`/makePremium/${id}`));
  expect(await accessNow()).toBe('premium');
  ok(await admin.patch(`/removePremium/${id}`));
  expect(await read(visitor, id)).toMatchObject({ access: 'public', isPremium: false, locked: false });
});

test('an edit changes access at once, with or without words, and leaves it when it names none', async () => {
  const id = await site.publish({ author: member });
  const edit = async (fields) => ok(await admin.patch(`/myArticles/${id}`, { publisherName, ...fields }));
  const { path } = await read(visitor, id);
  expect(ok(await visitor.page(path))).toContain('back by noon');
  expect(await edit({ access: 'registered' })).toMatchObject({ modifiedCount: 1, version: 1 });
  expect(ok(await visitor.page(path))).not.toContain('back by noon');
  await edit({ standfirst: 'New' });
  expect((await read(visitor, id)).access).toBe('registered');

  ok(await member.patch(`/myArticles/${id}`, { publisherName, articleTitle: 'Waiting' }));
  await edit({ basis: 'approved', access: 'premium' });
  expect((await read(visitor, id)).access).toBe('premium');
  await edit({ basis: 'approved', standfirst: 'Newer', access: 'public' });
  expect(await read(visitor, id)).toMatchObject({ access: 'public', standfirst: 'Newer' });
});

test('a registered article is whole for whoever is signed in, and a visitor reads as far as the cut', async () => {
  const id = await locked('registered');
  const { path, ...article } = await read(member, id);
  expect(article).toMatchObject({ locked: false, isPremium: false, access: 'registered' });
  expect(ok(await member.page(path))).toContain(marker);
  expect(idsOf(ok(await member.get(`/search?q=${marker}`)))).toContain(id);

  expect(await read(visitor, id)).toMatchObject({ locked: true, articleBody: start });
  await expectNoMarker(visitor, id);
  const page = ok(await visitor.page(path));
  expect(page).toContain('<strong>reopened</strong>');
  expect(page).toContain('Keep reading with a free account');
  expect(page).toContain('"isAccessibleForFree":false');
  expect(ok(await visitor.page('/feed.xml'))).toContain('with a free account');
  ok(await admin.patch(`/unpublishArticles/${id}`));
});

test.each([
  [`<blockquote><p>One</p><hr data-cut="x">${rest}</blockquote>`, '<blockquote><p>One</p></blockquote>'],
  [`<p>One</p><hr data-cut>${rest}<hr data-cut><p>Two</p>`, '<p>One</p>'],
  [`<hr data-cut>${rest}`, ''],
  [`<p>&lt;hr data-cut&gt;</p><hr>${rest.replace(marker, '')}`, null],
])('the first cut counts, wherever it stands (%#)', async (body, shown) => {
  const id = await locked('premium', { articleBody: body });
  expect((await read(visitor, id)).articleBody).toBe(shown);
  expect((await visitor.get('/approvedArticles')).text).not.toContain(marker);
});

test("a gift's link card stops at the cut", async () => {
  const id = await locked('premium');
  const page = ok(await visitor.page(ok(await admin.put(`/approvedArticles/${id}/myGift`)).gift.path));
  expect(page).toContain(marker);
  expect(page.match(/<meta [^>]*>|"description":"[^"]*"/g).join()).not.toContain(marker);
});

test('the paper words its appeals, as text', async () => {
  const words = { appealTitle: 'Back <b>us</b>', appealText: 'We need you.', signUpAppeal: 'Do join.' };
  const [premium, registered] = [await locked('premium'), await locked('registered')];
  ok(await admin.patch('/site/settings', words));
  const page = ok(await visitor.page(`/articlesDetails/${premium}`));
  expect(page).toContain('Back &lt;b&gt;us&lt;/b&gt;');
  expect(page).toContain('We need you.');
  expect(ok(await visitor.page(`/articlesDetails/${registered}`))).toContain('Do join.');

  const other = await siteForTest({}, startSite);
  await runImport(other.platform, { path: await exported(site.platform) });
  expect(ok(await other.visitor().get('/site'))).toMatchObject(words);
  expect(await read(other.visitor(), registered)).toMatchObject({ access: 'registered', articleBody: start });
  ok(await admin.patch(`/unpublishArticles/${registered}`));
});

test('a free read opens one article to one reader, and reaches no page that others share', async () => {
  const [id, other] = [await locked('premium'), await locked('premium')];
  const reader = await site.member();
  expectProblem(await spend(reader, id), 409, /offers no free articles/);
  expectFieldError(await admin.patch('/site/settings', { freeArticles: -1 }), 'freeArticles', /from 0/);
  await allow(1);

  expect(ok(await spend(reader, await site.publish()))).toMatchObject({ isSpent: false, left: 1 });
  expect(ok(await spend(await site.passHolder(), id))).toMatchObject({ isSpent: false, left: 1 });
  expect((await read(reader, id)).locked).toBe(true);
  expect(ok(await spend(reader, id))).toMatchObject({ isSpent: true, limit: 1, left: 0 });
  expect(ok(await spend(reader, id))).toMatchObject({ isSpent: true, left: 0 });
  expectProblem(await spend(reader, other), 409, /your free article for this month/);

  const whole = await reader.get(`/approvedArticles/${id}`);
  expect(ok(whole).articleBody).toContain(marker);
  expect(whole.headers.get('cache-control')).toMatch(/no-store|private/);
  expect(ok(await reader.page(whole.body.path))).not.toContain(marker);
  expect((await read(reader, other)).locked).toBe(true);
  await expectNoMarker(member, id);
  await expectNoMarker(visitor, id);

  ok(await reader.put(`/approvedArticles/${id}/myReview`, { rating: 4, text: 'Worth it.' }));
  expect(ok(await reader.post('/me/data', { password })).freeReads).toMatchObject([{ articleId: id }]);
  ok(await reader.patch(`/approvedArticles/${id}/view`));
  await site.catchUp();
  expect(ok(await admin.get('/analytics/report')).totals).toMatchObject({ views: 1, paywallViews: 0 });
});

test('requests at once cannot overspend, nor spend twice on one article', async () => {
  await allow(3);
  const ids = await atOnce(8, () => locked('premium'));
  const [greedy, hasty] = [await site.member(), await site.member()];
  const answers = await atOnce(8, (index) => spend(greedy, ids[index]));
  expect(statusesOf(answers)).toEqual([200, 200, 200, 409, 409, 409, 409, 409]);
  const articles = await atOnce(8, (index) => read(greedy, ids[index]));
  expect(articles.filter((article) => !article.locked)).toHaveLength(3);

  for (const answer of await atOnce(6, () => spend(hasty, ids[0]))) expect(ok(answer).left).toBe(2);
});

test("the allowance renews at the paper's midnight, and what was opened stays open", async () => {
  ok(await admin.patch('/site/settings', { freeArticles: 1, timeZone: 'Asia/Tokyo' }));
  const [first, second] = [await locked('premium'), await locked('premium')];
  const reader = await site.member();
  const { renewsAt } = ok(await spend(reader, first));
  expect(renewsAt).toMatch(/T15:00:00/);

  site.clock.advance(Date.parse(renewsAt) - site.clock.now().getTime() - 60_000);
  ok(await reader.post('/auth/sign-in/email', { email: reader.email, password }));
  expectProblem(await spend(reader, second), 409);
  site.clock.advance(60_000);
  expect(ok(await spend(reader, first))).toMatchObject({ isSpent: true, left: 1 });
  expect(ok(await spend(reader, second)).left).toBe(0);
});
