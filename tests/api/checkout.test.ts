import { afterAll, afterEach, expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { cards, deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { expectProblem, siteForTest } from '../support/fixtures.ts';
import { priceList } from '../support/plans.ts';
import { startShop } from '../support/stripe-shop.ts';

const shop = await startShop();
const { stripe } = shop;
afterAll(() => shop.stop());
afterEach(() => void (stripe.failure = undefined));

const ask = (reader, fields) => reader.patch('/myCheckout', { plan: '5days', ...fields });
const shown = async (reader, fields) => ok(await ask(reader, fields)).payment;

async function openPage(reader, plan = '5days') {
  const intent = await shop.checkOut(reader, plan);
  return { intent, page: { plan, paymentId: (await shop.paymentOf(intent)).id } };
}

test('a second visit takes up the unpaid payment, while its plan is as it was', async () => {
  const reader = await shop.member();
  expect(await shown(reader)).toBeNull();
  const { intent, page } = await openPage(reader);
  const unpaid = { _id: page.paymentId, state: 'unpaid', clientSecret: `${intent}_secret_x`, amount: 2000 };
  expect(await shown(reader)).toMatchObject(unpaid);
  expect(await shown(reader, { plan: '10days' })).toBeNull();

  ok(await shop.admin.put('/plans', priceList({ '5days': { price: 21 } })));
  expect(await shown(reader, page)).toBeNull();
  expect(await shown(reader, { ...page, isPaying: true })).toMatchObject(unpaid);
  ok(await shop.admin.put('/plans', priceList()));
});

test('a payment that is processing, or that nothing has reported, is shown on any new page', async () => {
  const reader = await shop.member();
  const { intent } = await openPage(reader, '10days');
  stripe.pay(intent, cards.slow);
  expect(await shown(reader)).toMatchObject({ state: 'processing', plan: '10days', clientSecret: null });
  stripe.pay(intent);
  expect(await shown(reader)).toMatchObject({ transactionId: intent, pass: { state: 'running' } });
  expect(await shown(reader)).toBeNull();
});

test('a page left open shows what was paid elsewhere, and a new page sells another pass', async () => {
  const reader = await shop.member();
  const [left, other] = [await openPage(reader), await openPage(reader, '10days')];
  ok(await deliver(shop, stripe.pay(other.intent)));
  expect(await shown(reader, left.page)).toMatchObject({ _id: other.page.paymentId, state: 'succeeded' });
  expect(await shown(reader)).toBeNull();
  const next = await openPage(reader);
  expect(await shown(reader, { ...next.page, isPaying: true })).toMatchObject({ state: 'unpaid' });
});

test("paying in one tab makes the other's payment unpayable, even amid the bank's challenge", async () => {
  const reader = await shop.member();
  const [first, second] = [await openPage(reader), await openPage(reader, '10days')];
  stripe.pay(first.intent, cards.challenged);
  expect(await shown(reader, { ...second.page, isPaying: true })).toMatchObject({ amount: 3500 });
  expect(stripe.intents.get(first.intent).status).toBe('canceled');
  expect(await shown(reader, { ...first.page, isPaying: true })).toBeNull();
  expect(stripe.intents.get(second.intent).status).toBe('canceled');
});

test('of two tabs that pay at the same moment, no more than one is charged', async () => {
  const reader = await shop.member();
  const tabs = [await openPage(reader), await openPage(reader, '10days')];
  await Promise.all(tabs.map(({ page }) => shown(reader, { ...page, isPaying: true })));
  expect(tabs.map(({ intent }) => stripe.intents.get(intent).status)).toContain('canceled');
});

test('a declined payment is offered again, and its answer holds nothing but the terms', async () => {
  const reader = await shop.member();
  const { intent, page } = await openPage(reader);
  ok(await deliver(shop, stripe.pay(intent, cards.declined)));
  expect(await shown(reader, page)).toEqual({
    _id: page.paymentId,
    state: 'unpaid',
    plan: '5days',
    planLabel: '5 Days Plan',
    minutes: 7200,
    amount: 2000,
    currency: 'usd',
    clientSecret: `${intent}_secret_x`,
    transactionId: null,
    pass: null,
  });
});

test('the test gateway charges no payment that another tab has canceled', async () => {
  const site = await siteForTest();
  const reader = await site.member();
  const start = async () => ok(await reader.post('/create-payment-intent', { packagePrice: { price: 20 } }));
  const confirm = ({ clientSecret }) =>
    reader.post('/test-payments/confirm', { clientSecret, card: cards.good });
  const [first, second] = [await start(), await start()];
  await shown(reader, { paymentId: second.insertedId, isPaying: true });
  expectProblem(await confirm(first), 409);
  ok(await confirm(second));
  expect(await shown(reader, { paymentId: first.insertedId, isPaying: true })).toMatchObject({
    _id: second.insertedId,
    state: 'succeeded',
  });
  expect(ok(await reader.get('/myPasses'))).toHaveLength(1);
});

test("another reader's payment is neither shown nor canceled", async () => {
  const { intent, page } = await openPage(await shop.member());
  const stranger = await shop.member();
  expect(await shown(stranger, { ...page, isPaying: true })).toBeNull();
  expect(stripe.intents.get(intent).status).toBe('requires_payment_method');
  ok(await deliver(shop, stripe.pay(intent)));
  expect(await shown(stranger, page)).toBeNull();
});

test('while Stripe is down, an open payment is not taken for unpaid, and a settled one still shows', async () => {
  const reader = await shop.member();
  const { intent, page } = await openPage(reader);
  const paid = stripe.pay(intent);
  stripe.failure = '5xx';
  expectProblem(await ask(reader, page), 503);
  stripe.failure = undefined;
  ok(await deliver(shop, paid));
  stripe.failure = '5xx';
  expect(await shown(reader, page)).toMatchObject({ state: 'succeeded' });
});

test.each([
  ['refunded', 'withdrawn', (intent) => deliver(shop, stripe.refund(intent))],
  ['disputed', 'withdrawn', (intent) => deliver(shop, stripe.dispute(intent))],
  ['succeeded', 'ended', () => shop.clock.advance(day)],
])("a paid page later says '%s', with a pass that is %s", async (state, passState, happen) => {
  const reader = await shop.member();
  const { intent, page } = await openPage(reader, '1minute');
  ok(await deliver(shop, stripe.pay(intent)));
  await happen(intent);
  expect(await shown(reader, page)).toMatchObject({ state, pass: { state: passState } });
});
