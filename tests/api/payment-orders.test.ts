import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openGateway } from '#server/features/billing/passes/open-gateway.ts';
import { refundPayment } from '#server/features/billing/passes/refund-payment.ts';
import { minute } from '#server/platform/clock.ts';
import { cards, deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startShop } from '../support/stripe-shop.ts';

const isPaid = ({ status }) => status === 'succeeded';
const isRefundable = (intent) => isPaid(intent) && intent.latest_charge.amount_refunded < intent.amount;
const disputeOf = (stripe, { id }) => stripe.disputes.find(({ payment_intent }) => payment_intent === id);
const isUndecided = (stripe, intent) => disputeOf(stripe, intent)?.status === 'needs_response';

/** What can happen at Stripe. Each gives an event, or false where it cannot happen. */
const changes = {
  pay: (stripe, intent) => !isPaid(intent) && stripe.pay(intent.id),
  decline: (stripe, intent) => !isPaid(intent) && stripe.pay(intent.id, cards.declined),
  refund: (stripe, intent) => isRefundable(intent) && stripe.refund(intent.id),
  refundPart: (stripe, intent) => isRefundable(intent) && stripe.refund(intent.id, 1),
  dispute: (stripe, intent) => isPaid(intent) && !disputeOf(stripe, intent) && stripe.dispute(intent.id),
  win: (stripe, intent) => isUndecided(stripe, intent) && stripe.closeDispute(intent.id, 'won'),
  lose: (stripe, intent) => isUndecided(stripe, intent) && stripe.closeDispute(intent.id, 'lost'),
};

/** What can reach the site. Any event so far may be delivered, so some come twice and some never. */
const reports = {
  async claim({ shop }) {
    expect([200, 402]).toContain((await shop.claim(shop.admin)).status);
  },
  webhook: async ({ shop, event }) => event && ok(await deliver(shop, event)),
  reconcile: ({ shop }) => shop.reconcile(),
  async adminRefund({ shop, intent }) {
    const { gateway } = await openGateway(shop.platform, undefined);
    const { id } = await shop.paymentOf(intent.id);
    await refundPayment(shop.platform, gateway, id, { actorId: null, at: shop.clock.now() }).catch((error) =>
      expect(error.status).toBe(409),
    );
  },
};

const often = ['pay', 'pay', 'pay', 'dispute', 'win', 'webhook', 'webhook', 'webhook', 'claim'];
const step = fc.record({
  name: fc.constantFrom(...Object.keys(changes), ...Object.keys(reports), ...often),
  pick: fc.nat(59),
});
// Two moves of the clock would make the signature of a webhook that is under way stale.
const movesClockOnce = (steps) => steps.filter(({ name }) => name === 'reconcile').length <= 1;
const overlappingSteps = fc.array(step, { minLength: 1, maxLength: 4 }).filter(movesClockOnce);
const story = fc.record({
  rounds: fc.array(overlappingSteps, { minLength: 6, maxLength: 12 }),
  restartAfter: fc.nat(40),
});

async function play(shop, { rounds, restartAfter }) {
  const ids = [await shop.checkOut(shop.admin), await shop.checkOut(shop.admin, '10days')];
  const intents = ids.map((id) => shop.stripe.intents.get(id));
  const events = [];
  const startedAt = shop.clock.now();
  for (const [index, round] of rounds.entries()) {
    const underWay = [];
    for (const { name, pick } of round) {
      const intent = intents[pick % intents.length];
      const event = changes[name]?.(shop.stripe, intent);
      if (event) events.push(event);
      underWay.push(reports[name]?.({ shop, intent, event: events[pick % events.length] }));
      await new Promise(setImmediate);
    }
    await Promise.all(underWay);
    if (index === restartAfter) await shop.restart();
  }
  // No payment waits longer for its next check than it is old, nor a refund for more than half an hour.
  await shop.reconcile(shop.clock.now() - startedAt + 31 * minute);
  return intents;
}

async function expectPassesToMatchMoney({ platform, stripe, admin }, intents) {
  const passes = await platform.db
    .selectFrom('passes')
    .innerJoin('payments', 'payments.id', 'passes.paymentId')
    .select(['intentId', 'startsAt', 'endsAt'])
    .where('withdrawnAt', 'is', null)
    .orderBy('startsAt')
    .execute();
  for (const intent of intents) {
    const isKept = isRefundable(intent) && (disputeOf(stripe, intent)?.status ?? 'won') === 'won';
    expect(passes.filter(({ intentId }) => intentId === intent.id)).toHaveLength(Number(isKept));
  }
  // The reader's passes outlast the test, so they form one unbroken line.
  expect(passes.slice(1).map(({ startsAt }) => startsAt)).toEqual(
    passes.slice(0, -1).map(({ endsAt }) => endsAt),
  );
  expect(ok(await admin.get('/me')).subscriptionPeriod).toBe(passes.at(-1)?.endsAt ?? null);
}

test('in any order of reports, a payment that is kept has one pass and no other has any', async () => {
  const shop = await siteForTest({}, startShop);
  await fc.assert(
    fc.asyncProperty(story, async (told) => expectPassesToMatchMoney(shop, await play(shop, told))),
    { seed: 4242, numRuns: isWholeMatrix ? 25 : 10, endOnFailure: true },
  );
}, 60_000);
