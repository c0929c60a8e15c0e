import { expect, test } from 'vitest';
import { reversePayment } from '#server/features/billing/passes/reverse-payment.ts';
import { minute } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import {
  atOnce,
  expectFieldError,
  expectProblem,
  newsroomForFile,
  siteForTest,
} from '../support/fixtures.ts';
import { buyPass, password } from '../support/newsroom.ts';
import { priceList } from '../support/plans.ts';

// A demo keeps its mail in an outbox.
const site = await newsroomForFile({ isDemo: true });
const { admin } = site;
const week = { length: 7, unit: 'day' };
const passesOf = async (reader) => ok(await reader.get('/myPasses'));
const daysLeft = async (reader) => Math.round(ok(await reader.get('/me')).passSecondsLeft / 86_400);
const newestPaymentOf = async (reader) => (await passesOf(reader))[0].payment._id;

async function lettersTo(reader, subject) {
  await site.catchUp();
  const letters = ok(await admin.get('/outbox?limit=100'));
  return letters.filter((letter) => letter.to === reader.email && subject.test(letter.subject));
}

test('a reader sees their own passes, newest first, each in its state', async () => {
  const reader = await site.passHolder('1minute');
  site.clock.advance(61_000);
  await buyPass(reader, '5days');
  ok(await admin.post(`/users/${reader.id}/passes`, week));
  expect(await passesOf(reader)).toMatchObject([
    { state: 'upcoming', payment: null },
    { state: 'running', payment: { planLabel: '5 Days Plan', amount: 2000 } },
    { state: 'ended', payment: { planLabel: '1 Minute Plan' } },
  ]);
  expect(await passesOf(await site.member())).toEqual([]);
});

test('a receipt is mailed once however often the pass is claimed, and its link opens for the payer alone', async () => {
  const reader = await site.passHolder('10days');
  await atOnce(3, () => reader.patch(`/userSubscriptionInfo/${reader.email}`));
  const letters = await lettersTo(reader, /receipt for 10 Days Plan/);
  expect(letters).toHaveLength(1);
  expect(letters[0].rows).toContainEqual({ label: 'Amount paid', value: '$35' });

  const { path } = letters[0].button;
  expect((await reader.page(path)).text).toContain('10 Days Plan');
  expect((await (await site.member()).page(path)).status).toBe(404);
  expect((await site.visitor().page(path)).headers.get('location')).toMatch(/^\/signIn/);
});

test('a checkout that was never paid has no receipt, no refund and a list of its own', async () => {
  const reader = await site.member();
  ok(await reader.post('/create-payment-intent', { packagePrice: { price: 5 } }));
  const [unpaid] = ok(await admin.get('/payments?status=open'));
  expect(unpaid.readerEmail).toBe(reader.email);
  expect(ok(await admin.get('/payments')).map(({ _id }) => _id)).not.toContain(unpaid._id);
  expectProblem(await reader.get(`/receipts/${unpaid._id}`), 404);
  expectProblem(await admin.post(`/payments/${unpaid._id}/refund`), 409);
  expectFieldError(await admin.get('/payments?status=paid'), 'status');
});

test('a refund asked for three times happens once, ends the pass and shows on the receipt', async () => {
  const reader = await site.passHolder('5days');
  const id = await newestPaymentOf(reader);
  const answers = await atOnce(3, () => admin.post(`/payments/${id}/refund`));
  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(ok(await reader.get('/me')).subscriptionPeriod).toBeNull();
  expect(await passesOf(reader)).toMatchObject([{ state: 'withdrawn' }]);
  expect(ok(await reader.get(`/receipts/${id}`))).toMatchObject({ status: 'refunded', refundedAmount: 2000 });
  expect(ok(await admin.get('/payments?status=refunded'))).toMatchObject([{ _id: id }]);
});

test('a complimentary pass follows a bought one, is announced by mail, and can be withdrawn', async () => {
  const reader = await site.passHolder('5days');
  const { insertedId } = ok(await admin.post(`/users/${reader.id}/passes`, week));
  expect(await daysLeft(reader)).toBe(12);
  expect(await lettersTo(reader, /complimentary/)).toHaveLength(1);

  expect(ok(await admin.post(`/passes/${insertedId}/withdraw`)).modifiedCount).toBe(1);
  expect(ok(await admin.post(`/passes/${insertedId}/withdraw`)).modifiedCount).toBe(0);
  expectProblem(await admin.post(`/passes/${(await passesOf(reader))[1]._id}/withdraw`), 409, /Refund/);
  expect(await daysLeft(reader)).toBe(5);
  expect(ok(await admin.get('/audit')).slice(0, 2)).toMatchObject([
    { action: 'pass.withdrawn', actorId: admin.id },
    { action: 'pass.given', actorId: admin.id, detail: '7 Days' },
  ]);
});

test('a complimentary pass needs a user and a sensible length', async () => {
  expectProblem(await admin.post('/users/nobody/passes', week), 404);
  expectFieldError(await admin.post(`/users/${admin.id}/passes`, { ...week, length: 1.5 }), 'length');
  expectFieldError(await admin.post(`/users/${admin.id}/passes`, { ...week, unit: 'year' }), 'unit');
});

test("revenue is kept apart by currency, is net of refunds and disputes, and turns with the site's month", async () => {
  const own = await siteForTest();
  const reader = await own.member();
  const year = own.clock.now().getUTCFullYear() + 1;
  const zone = (timeZone) => own.admin.patch('/site/settings', { timeZone });
  const revenue = async () => ok(await own.admin.get('/revenue'));
  // Ten minutes before July in Kathmandu, which is 5 h 45 min ahead.
  own.clock.advance(Date.parse(`${year}-06-30T18:05Z`) - own.clock.now());
  for (const person of [own.admin, reader])
    ok(await person.post('/auth/sign-in/email', { email: person.email, password }));
  ok(await zone('Asia/Kathmandu'));

  await buyPass(reader, '10days');
  await buyPass(reader, '5days');
  const refunded = await newestPaymentOf(reader);
  own.clock.advance(15 * minute);
  ok(await own.admin.post(`/payments/${refunded}/refund`));
  await buyPass(reader, '1minute');
  await reversePayment(own.platform.db, ok(await own.admin.get('/payments'))[0].transactionId, 'disputed', {
    actorId: null,
    at: own.clock.now(),
  });
  ok(await own.admin.put('/plans', priceList({ currency: 'isk' })));
  await buyPass(reader, '10days');
  ok(await own.admin.post(`/users/${reader.id}/passes`, week));

  const { totals, months } = await revenue();
  expect(totals).toEqual([
    { currency: 'isk', payments: 1, gross: 3500, refunded: 0, disputed: 0, net: 3500 },
    { currency: 'usd', payments: 3, gross: 6000, refunded: 2000, disputed: 500, net: 3500 },
  ]);
  expect(months).toMatchObject([
    { month: `${year}-07`, currency: 'isk', net: 3500 },
    { month: `${year}-07`, currency: 'usd', gross: 500, net: 0 },
    { month: `${year}-06`, currency: 'usd', gross: 5500, net: 3500 },
  ]);
  ok(await zone('UTC'));
  expect((await revenue()).months).toEqual(totals.map((total) => ({ month: `${year}-06`, ...total })));

  const lastPage = await own.admin.get('/payments?limit=3&page=2');
  expect([lastPage.body.length, lastPage.headers.get('x-total-count')]).toEqual([1, '4']);
});
