import { expect, test } from 'vitest';
import { day, minute, second } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import {
  atOnce,
  expectFieldError,
  expectProblem,
  newsroomForFile,
  siteForTest,
  statusesOf,
} from '../support/fixtures.ts';
import { buyPass, declinedCard, goodCard, pay } from '../support/newsroom.ts';

const site = await newsroomForFile();
const start = (reader, packagePrice) => reader.post('/create-payment-intent', { packagePrice });
const claim = (reader) =>
  reader.patch(`/userSubscriptionInfo/${reader.email}`, {
    subscriptionInfo: { price: 35, period: '10days' },
  });
const confirm = (clientSecret, card) => site.visitor().post('/test-payments/confirm', { clientSecret, card });
const daysLeft = async (reader) => Math.round((ok(await reader.get('/me')).passSecondsLeft * second) / day);

test.each([
  [{ price: 5 }, 500],
  [{ price: 20 }, 2000],
  [{ price: 35 }, 3500],
  [{ period: '10days', price: 5 }, 3500],
  [{ period: '5days', amount: 1, currency: 'xxx' }, 2000],
])('%j is charged as %i cents', async (packagePrice, amount) => {
  expect(ok(await start(site.admin, packagePrice))).toMatchObject({ amount, currency: 'usd' });
});

test.each([{ price: 1 }, { price: -5 }, { price: 5.001 }, { period: 'forever' }, {}, 5])(
  "%j is no plan's price",
  async (packagePrice) => {
    expectFieldError(await start(site.admin, packagePrice), 'packagePrice');
  },
);

test('claiming a pass without paying is 402', async () => {
  const reader = await site.member();
  expectProblem(await claim(reader), 402);
  ok(await start(reader, { price: 35 }));
  expectProblem(await claim(reader), 402);
  expect(ok(await reader.get('/me')).subscriptionPeriod).toBeNull();
});

test('the pass is the one paid for, not the one claimed', async () => {
  const reader = await site.member();
  ok(await pay(reader, '5days'));
  ok(await claim(reader));
  expect(await daysLeft(reader)).toBe(5);
});

test('20 claims of one payment at the same moment grant one pass', async () => {
  const reader = await site.member();
  ok(await pay(reader, '5days'));
  const answers = await atOnce(20, () => claim(reader));
  expect(statusesOf(answers)).toEqual(Array(20).fill(200));
  expect(new Set(answers.map(({ text }) => text)).size).toBe(1);
  expect(await daysLeft(reader)).toBe(5);
});

test('the database itself refuses a second pass for one payment', async () => {
  const { id } = await site.passHolder();
  const { db } = site.platform;
  const pass = await db.selectFrom('passes').selectAll().where('userId', '=', id).executeTakeFirstOrThrow();
  await expect(
    db
      .insertInto('passes')
      .values({ ...pass, id: 'second' })
      .execute(),
  ).rejects.toThrow(/unique/i);
});

test('a new pass starts where a running one ends, even when both are claimed at once', async () => {
  const reader = await site.member();
  const first = await buyPass(reader, '5days');
  ok(await pay(reader, '10days'));
  ok(await pay(reader, '5days'));
  const [last] = await atOnce(6, () => claim(reader));
  expect(Date.parse(ok(last).subscriptionPeriod) - Date.parse(first.subscriptionPeriod)).toBe(15 * day);
});

test('a declined card and then a good one make one pass', async () => {
  const reader = await site.member();
  const { clientSecret } = ok(await start(reader, { price: 20 }));
  expectProblem(await confirm(clientSecret, declinedCard), 402, 'Your card was declined.');
  expectFieldError(await confirm(clientSecret, '1234'), 'card');
  expectProblem(await claim(reader), 402);
  for (const card of ['4242 4242 4242 4242', goodCard]) {
    ok(await confirm(clientSecret, card));
    ok(await claim(reader));
  }
  expect(await daysLeft(reader)).toBe(5);
  const charges = ok(await site.admin.get('/payments')).filter(
    ({ readerEmail }) => readerEmail === reader.email,
  );
  expect(charges).toMatchObject([{ status: 'succeeded', amount: 2000 }]);
});

test('a payment is honoured however many unpaid ones were opened after it', async () => {
  const reader = await site.member();
  ok(await pay(reader, '5days'));
  await atOnce(25, () => start(reader, { price: 35 }));
  expectProblem(await claim(reader), 402);
  site.clock.advance(10 * minute);
  await site.catchUp();
  expect(await daysLeft(reader)).toBe(5);
});

test('a reader who pays and never comes back to claim still gets the pass, once', async () => {
  const reader = await site.member();
  const { clientSecret } = ok(await start(reader, { price: 20 }));
  site.clock.advance(10 * minute);
  await site.catchUp();
  ok(await confirm(clientSecret, goodCard));
  // It is next asked about when it is twice as old, which is a moment over ten minutes on.
  site.clock.advance(15 * minute);
  await site.catchUp();
  expect(await daysLeft(reader)).toBe(5);
  expect(ok(await claim(reader)).modifiedCount).toBe(1);
  expect(await daysLeft(reader)).toBe(5);
});

test('a pass ends at once for a token issued before, and its payment cannot be claimed again', async () => {
  const id = await site.publish({ isPremium: true });
  const reader = await (await site.passHolder('1minute')).useToken();
  expect(ok(await reader.get(`/approvedArticles/${id}`)).locked).toBe(false);
  site.clock.advance(minute);
  await claim(reader);
  expect(ok(await reader.get(`/approvedArticles/${id}`)).locked).toBe(true);
  expectProblem(await reader.get('/premiumArticles'), 403);
  expect(ok(await reader.get(`/users/subscription/${reader.email}`))).toEqual({
    isPremium: false,
    subscriptionPeriod: null,
  });

  site.clock.advance(2 * day);
  reader.token = undefined;
  await buyPass(reader, '5days');
  expect(await daysLeft(reader)).toBe(5);
});

test('without a gateway, passes are not on sale and test cards have nowhere to go', async () => {
  const { admin } = await siteForTest({ withTestGateway: false });
  expect(ok(await admin.get('/site')).gateway).toBeNull();
  expectProblem(await start(admin, { price: 5 }), 409, 'Passes are not on sale yet.');
  expectProblem(await admin.post('/test-payments/confirm', { clientSecret: 'x', card: goodCard }), 404);
  expectProblem(await claim(admin), 402);
});
