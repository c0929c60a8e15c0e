import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { day, hour, second } from '#server/platform/clock.ts';
import { cards, deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { expectProblem, siteForTest } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';
import { startShop } from '../support/stripe-shop.ts';

const shop = await startShop();
const { stripe, checkOut, claim, reconcile } = shop;
afterAll(() => shop.stop());
afterEach(() => void (stripe.failure = undefined));

const send = async (event) => ok(await deliver(shop, event));
const daysLeft = async (reader) => Math.round((ok(await reader.get('/me')).passSecondsLeft * second) / day);
const statusOf = async (id) => (await shop.paymentOf(id)).status;
const premiumReaders = async () => ok(await shop.admin.get('/insights')).premium.now;

async function buy(reader, period) {
  const id = await checkOut(reader, period);
  await send(stripe.pay(id));
  return id;
}

describe('paying', () => {
  test("an intent has the plan's price, and is made once when its answer is lost", async () => {
    const before = stripe.intents.size;
    stripe.failure = 'lose-answer';
    const id = await checkOut(shop.admin, '10days');
    expect(stripe.intents.size).toBe(before + 1);
    expect(stripe.intents.get(id)).toMatchObject({ amount: 3500, currency: 'usd' });
    expect(stripe.requests.at(-1).key).toBe(`payment-${(await shop.paymentOf(id)).id}`);
  });

  test('a reader who pays and closes the tab has the pass, once', async () => {
    const reader = await shop.member();
    const paid = stripe.pay(await checkOut(reader));
    await Promise.all([send(paid), send(paid)]);
    expect(await daysLeft(reader)).toBe(5);
    expect(ok(await claim(reader)).modifiedCount).toBe(1);
    expect(await daysLeft(reader)).toBe(5);
  });

  test('a payment that nothing reports is found by the reconciliation', async () => {
    const reader = await shop.member();
    const id = await checkOut(reader);
    stripe.pay(id, cards.slow);
    expectProblem(await claim(reader), 402);
    await reconcile();
    expect(await daysLeft(reader)).toBe(0);
    stripe.pay(id);
    await reconcile(hour);
    expect(await daysLeft(reader)).toBe(5);
  });

  test('the pass goes to the account that made the intent, whatever address paid', async () => {
    const [reader, other] = [await shop.member(), await shop.member()];
    await send(stripe.pay(await checkOut(reader), cards.good, { email: other.email }));
    expect([await daysLeft(reader), await daysLeft(other)]).toEqual([5, 0]);
  });

  test('a declined card and then a good one make one pass, even when the decline is reported last', async () => {
    const reader = await shop.member();
    const id = await checkOut(reader);
    const declined = stripe.pay(id, cards.declined);
    await send(declined);
    expectProblem(await claim(reader), 402);
    await send(stripe.pay(id));
    await send(declined);
    expect(await daysLeft(reader)).toBe(5);
  });

  test.each([{ amount: 50 }, { currency: 'jpy' }])(
    'an intent changed at Stripe to %j grants nothing',
    async (change) => {
      const id = await checkOut(shop.admin);
      Object.assign(stripe.intents.get(id), change);
      await send(stripe.pay(id));
      expect(await statusOf(id)).toBe('open');
    },
  );

  test('a payment that Stripe no longer knows does not stand in the way of a new one', async () => {
    const reader = await shop.member();
    const id = await checkOut(reader);
    stripe.intents.delete(await checkOut(reader));
    stripe.pay(id);
    await reconcile();
    stripe.pay(await checkOut(reader));
    ok(await claim(reader));
    expect(await daysLeft(reader)).toBe(10);
  });
});

describe('the webhook', () => {
  test('a forged, stale or unsigned event is 400 and grants nothing', async () => {
    const id = await checkOut(shop.admin);
    const paid = stripe.pay(id);
    expectProblem(await deliver(shop, paid, { secret: 'whsec_other' }), 400, /Stripe-Signature/);
    expectProblem(await deliver(shop, paid, { age: 301 }), 400, /Stripe-Signature/);
    expectProblem(await shop.visitor().post('/webhooks/stripe', paid), 400, /Stripe-Signature/);
    expectProblem(await shop.visitor().post('/webhooks/stripe'), 400);
    expect(await statusOf(id)).toBe('open');
    ok(await deliver(shop, paid, { age: 240 }));
    expect(await statusOf(id)).toBe('succeeded');
  });

  test("another shop's sale and an unknown type are acknowledged and ignored", async () => {
    const ours = await checkOut(shop.admin);
    const theirs = stripe.create({ amount: 2000, currency: 'usd', description: 'Café mug' }).id;
    const asked = stripe.requests.length;
    await send(stripe.pay(theirs));
    await send(stripe.refund(theirs));
    await send({ ...stripe.pay(ours), type: 'customer.created' });
    expect(stripe.requests).toHaveLength(asked);
    expect([await shop.paymentOf(theirs), await statusOf(ours)]).toEqual([undefined, 'open']);
  });

  test('an event fails while Stripe is down, so that it is sent again', async () => {
    const id = await checkOut(shop.admin);
    const paid = stripe.pay(id);
    stripe.failure = '5xx';
    expectProblem(await deliver(shop, paid), 503);
    stripe.failure = undefined;
    await send(paid);
    expect(await statusOf(id)).toBe('succeeded');
  });

  test('it is described with its header', async () => {
    const { post } = ok(await shop.admin.get('/openapi.json')).paths['/api/webhooks/stripe'];
    expect(post.parameters).toMatchObject([{ in: 'header', name: 'Stripe-Signature', required: true }]);
  });
});

describe('money going back', () => {
  test('a part refund keeps the pass, and the rest withdraws it', async () => {
    const reader = await shop.member();
    const id = await buy(reader);
    const before = await premiumReaders();
    await send(stripe.refund(id, 500));
    expect(await shop.paymentOf(id)).toMatchObject({ status: 'succeeded', refundedAmount: 500 });
    expect(await daysLeft(reader)).toBe(5);
    await send(stripe.refund(id));
    expect(await shop.paymentOf(id)).toMatchObject({ status: 'refunded', refundedAmount: 2000 });
    expectProblem(await reader.get('/premiumArticles'), 403);
    expect(await premiumReaders()).toBe(before - 1);
  });

  test('later passes move up into the place of a running or a waiting one', async () => {
    const reader = await shop.member();
    const [running, waiting] = [await buy(reader), await buy(reader), await buy(reader, '10days')];
    await reconcile(day);
    const before = await premiumReaders();
    await send(stripe.refund(waiting));
    expect(await daysLeft(reader)).toBe(14);
    await send(stripe.refund(running));
    expect(await daysLeft(reader)).toBe(10);
    expect(await premiumReaders()).toBe(before);
  });

  test.each([
    ['refund', 'refunded'],
    ['dispute', 'disputed'],
  ])('a %s that is reported before the success leaves no pass', async (reverse, status) => {
    const reader = await shop.member();
    const id = await checkOut(reader);
    const paid = stripe.pay(id);
    await send(stripe[reverse](id));
    await send(paid);
    expectProblem(await claim(reader), 402);
    expect([await statusOf(id), await daysLeft(reader)]).toEqual([status, 0]);
  });

  test('a dispute that is won gives back the time that was left', async () => {
    const reader = await shop.member();
    const id = await buy(reader);
    await reconcile(day);
    const opened = stripe.dispute(id);
    await send(opened);
    expect(await daysLeft(reader)).toBe(0);
    await reconcile(day);
    await send(stripe.closeDispute(id, 'won'));
    await send(opened);
    expect([await statusOf(id), await daysLeft(reader)]).toEqual(['succeeded', 4]);
  });
});

test('after two months of downtime, everything that happened meanwhile is settled', async () => {
  const site = await siteForTest({}, startShop);
  const ids = [];
  for (let count = 0; count < 4; count++) ids.push(await site.checkOut(site.admin));
  const [refunded, disputed, paid, abandoned] = ids;
  for (const id of [refunded, disputed]) ok(await deliver(site, site.stripe.pay(id)));
  await site.reconcile();
  await site.restart(() => {
    site.stripe.pay(paid);
    site.stripe.refund(refunded);
    site.stripe.dispute(disputed);
    const theirs = site.stripe.pay(site.stripe.create({ amount: 2000, currency: 'usd' }).id).data.object.id;
    for (let count = 0; count < 110; count++) site.stripe.refund(theirs, 1);
    site.clock.advance(60 * day);
    site.stripe.failure = '5xx';
  });
  await site.catchUp();
  site.stripe.failure = undefined;
  await site.reconcile();

  const statuses = (await Promise.all(ids.map(site.paymentOf))).map(({ status }) => status);
  expect(statuses).toEqual(['refunded', 'disputed', 'succeeded', 'canceled']);
  expect(site.stripe.intents.get(abandoned).status).toBe('canceled');
  ok(await site.admin.post('/auth/sign-in/email', { email: site.admin.email, password }));
  expect(await daysLeft(site.admin)).toBe(5);
});
