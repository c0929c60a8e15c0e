import { expect, test } from 'vitest';
import { giftDays, giftsPerMonth } from '#contract/gifts.ts';
import { day, minute } from '#server/platform/clock.ts';
import { dataAddressOf } from '../support/addresses.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { buyPass, password } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const giver = await site.passHolder();
const member = await site.member();

const marker = 'ZEBRAMARKER';
const teaser = 'The harbour reopened this morning.';
const premium = (fields) =>
  site.publish({ isPremium: true, articleDescription: `${`${teaser} `.repeat(12)}${marker}`, ...fields });
const stories = await atOnce(giftsPerMonth + 2, () => premium());
const [story, other] = stories;

const give = (reader, id) => reader.put(`/approvedArticles/${id}/myGift`);
const linkTo = async (id, reader = giver) => ok(await give(reader, id)).gift.path;
const tokenOf = (link) => link.replace('/gift/', '');
const callOf = (link) => `/api/gifts/${tokenOf(link)}`;
const waysInto = (link) => [link, callOf(link)];
const signInAgain = async (reader) =>
  ok(await reader.post('/auth/sign-in/email', { email: reader.email, password }));
const moveTo = (instant) => site.clock.advance(Date.parse(instant) - site.clock.now().getTime());

async function expectClosed(link, state, explanation) {
  expect(ok(await visitor.page(callOf(link))).state).toBe(state);
  for (const address of waysInto(link)) expect((await visitor.page(address)).text).not.toContain(marker);
  const page = await visitor.page(link);
  expect([page.status, page.headers.get('cache-control')]).toEqual([410, 'no-store']);
  expect(page.text).toContain(explanation);
  expect(page.text).toContain(`/signUp?from=${encodeURIComponent('/payment?plan=')}`);
  expect(page.text.includes(teaser)).toBe(state !== 'unpublished');
}

test('a gift link opens its article to anyone, and names no giver', async () => {
  const link = await linkTo(story);
  for (const reader of [visitor, member]) {
    for (const address of waysInto(link)) {
      const { status, text } = await reader.page(address);
      expect([status, text.includes(marker)], address).toEqual([200, true]);
      for (const personal of [giver.id, giver.email]) expect(text).not.toContain(personal);
    }
  }
  expect(visitor.cookies.size).toBe(0);
});

test('it opens nothing else, and the ordinary addresses stay locked after it', async () => {
  const link = await linkTo(story);
  for (const reader of [visitor, member]) {
    for (const address of waysInto(link)) ok(await reader.page(address));
    for (const id of [story, other]) {
      const { path } = ok(await reader.get(`/approvedArticles/${id}`));
      const pages = [path, `/articlesDetails/${id}`];
      for (const page of [link, ...pages])
        expect((await reader.page(dataAddressOf(page))).text).not.toContain(marker);
      for (const address of [...pages, `/api/approvedArticles/${id}`]) {
        const { status, text } = await reader.page(address, { referer: site.url + link });
        expect([status, text.includes(marker)], address).toEqual([200, false]);
      }
    }
  }
});

test('no answer at a gift address may be stored, indexed or named in a Referer', async () => {
  const link = await linkTo(story);
  for (const address of [link, dataAddressOf(link), `${dataAddressOf(link)}?_routes=root`, `${link}x`]) {
    const headers = Object.fromEntries((await visitor.page(address)).headers);
    expect(headers, address).toMatchObject({
      'cache-control': 'no-store',
      'x-robots-tag': 'noindex, noarchive',
      'referrer-policy': 'strict-origin',
    });
    expect(headers).not.toHaveProperty('etag');
  }
  expect((await visitor.page(callOf(link))).headers.get('cache-control')).toBe('no-store');
  const html = ok(await visitor.page(link));
  expect(html).toContain('<meta name="robots" content="noindex"/>');
  expect(html).toContain('property="og:title"');
  expect(html).not.toMatch(/property="og:url"|rel="canonical"|href="[^"]*gift(\/|%2F)/);
});

test('the token is in neither the log nor the database, and an altered one opens nothing', async () => {
  const { gift } = ok(await give(giver, story));
  const signature = tokenOf(gift.path).replace(gift._id, '');
  expect(signature).toHaveLength(22);
  for (const address of waysInto(gift.path)) ok(await visitor.page(address));
  const rows = await site.platform.db.selectFrom('gifts').selectAll().execute();
  expect(site.logLines.join() + JSON.stringify(rows)).not.toContain(signature);

  const otherId = ok(await give(giver, other)).gift._id;
  for (const token of [gift._id, otherId + signature, gift._id + 'A'.repeat(22), '%00']) {
    expectProblem(await visitor.get(`/gifts/${token}`), 404, /no such gift link/);
    expect((await visitor.page(`/gift/${token}`)).status).toBe(404);
  }
});

test('requests made together give one link for an article, and no more than the limit', async () => {
  const reader = await site.passHolder();
  expect(new Set(await atOnce(6, () => linkTo(story, reader))).size).toBe(1);
  expect(ok(await reader.get('/myGifts/allowance')).left).toBe(giftsPerMonth - 1);

  const answers = await atOnce(stories.length, (index) => give(reader, stories[index]));
  expect(statusesOf(answers)).toEqual([...Array(giftsPerMonth).fill(200), 409, 409]);
  expect(answers.find(({ status }) => status === 409).body).toMatchObject({
    code: 'no-gifts-left',
    detail: "You have given all 5 of this month's gift links.",
  });
  const again = ok(await give(reader, story));
  expect(again.allowance.left).toBe(0);
  expect(ok(await reader.get(`/approvedArticles/${story}/myGift`))).toEqual(again);
  expect(ok(await reader.get('/myGifts')).map(({ state }) => state)).toEqual(
    Array(giftsPerMonth).fill('live'),
  );
  expect(ok(await member.get('/myGifts'))).toEqual([]);
});

test('only a live premium article can be given, and one that becomes free leads to its own address', async () => {
  expectProblem(await give(giver, await site.publish()), 409, /free to read/);
  expectProblem(await give(giver, await site.submit(member)), 404);

  const id = await premium();
  const { gift } = ok(await give(admin, id));
  ok(await admin.patch(`/removePremium/${id}`));
  expect((await visitor.page(gift.path)).headers.get('location')).toBe(gift.article.path);
});

test('a link shows nothing of an unpublished article, and still counts once that is deleted', async () => {
  const id = await premium({ articleTitle: 'RETRACTED' });
  const { gift, allowance } = ok(await give(giver, id));
  ok(await admin.patch(`/unpublishArticles/${id}`));
  await expectClosed(gift.path, 'unpublished', 'no longer published');
  for (const address of [...waysInto(gift.path), '/myGifts']) {
    expect((await giver.page(address)).text).not.toMatch(/retracted/i);
  }

  ok(await admin.delete(`/myArticles/${id}`));
  ok(await admin.delete(`/binnedArticles/${id}`));
  await expectClosed(gift.path, 'unpublished', 'no longer published');
  expect(ok(await giver.get('/myGifts/allowance'))).toEqual(allowance);
});

test("a suspension closes the giver's links at once, until it is lifted", async () => {
  const link = await linkTo(story);
  for (const address of waysInto(link)) ok(await visitor.page(address));
  ok(await admin.put(`/users/${giver.id}/suspension`));
  await expectClosed(link, 'withdrawn', 'has been withdrawn');
  ok(await admin.delete(`/users/${giver.id}/suspension`));
  expect(ok(await visitor.page(link))).toContain(marker);
  await signInAgain(giver);
});

test('a refund closes the links of that pass, and a new pass gives new ones', async () => {
  await buyPass(member);
  const link = await linkTo(story, member);
  const [{ payment }] = ok(await member.get('/myPasses'));
  ok(await admin.post(`/payments/${payment._id}/refund`));
  await expectClosed(link, 'withdrawn', 'has been withdrawn');

  await buyPass(member);
  expect(ok(await visitor.page(await linkTo(story, member)))).toContain(marker);
  expect((await visitor.page(link)).status).toBe(410);
});

test('a link outlasts its pass, then expires, and asking again makes a new one', async () => {
  const { gift } = ok(await give(giver, story));
  expect(Date.parse(gift.expiresAt) - Date.parse(gift.createdAt)).toBe(giftDays * day);
  moveTo(gift.expiresAt);
  site.clock.advance(-minute);
  await signInAgain(giver);
  expectProblem(await give(giver, story), 403);
  expect(ok(await visitor.page(gift.path))).toContain(marker);

  site.clock.advance(minute);
  await expectClosed(gift.path, 'expired', 'has expired');
  await buyPass(giver);
  expect((await giver.page(gift.path)).headers.get('location')).toBe(gift.article.path);
  expect(await linkTo(story)).not.toBe(gift.path);
});

test("the month turns at midnight in the site's time zone", async () => {
  moveTo('2099-12-31T10:50:00Z');
  await signInAgain(admin);
  ok(await admin.patch('/site/settings', { timeZone: 'Pacific/Auckland' }));
  await atOnce(giftsPerMonth, (index) => linkTo(stories[index], admin));
  expect(ok(await admin.get('/myGifts/allowance'))).toMatchObject({
    left: 0,
    renewsAt: '2099-12-31T11:00:00.000Z',
  });
  expectProblem(await give(admin, stories.at(-1)), 409);

  moveTo('2099-12-31T11:00:00Z');
  expect(ok(await give(admin, stories.at(-1))).allowance).toMatchObject({
    left: giftsPerMonth - 1,
    renewsAt: '2100-01-31T11:00:00.000Z',
  });
});
