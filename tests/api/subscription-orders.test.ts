import fc from 'fast-check';
import { expect, test } from 'vitest';
import { day, hour, minute } from '#server/platform/clock.ts';
import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { atOnce, siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startShop } from '../support/stripe-shop.ts';
import { accessOf, offerRenewingPlans, passTime, paymentsOf } from '../support/subscriptions.ts';

const readerCount = 6;

const intentOf = (stripe, invoice) => stripe.intents.get(invoice.payments.data[0]?.payment.payment_intent);
const disputeOf = (stripe, { id }) => stripe.disputes.find(({ payment_intent }) => payment_intent === id);
const isRefunded = (intent) => intent.latest_charge.amount_refunded >= intent.amount;
const isKept = (stripe, intent) =>
  !isRefunded(intent) && (disputeOf(stripe, intent)?.status ?? 'won') === 'won';
const isUndecided = (stripe, intent) => disputeOf(stripe, intent)?.status === 'needs_response';

/** What can happen to one of a reader's payments. Each gives an event, or false where it cannot happen. */
const reversals = {
  refund: (stripe, intent) => !isRefunded(intent) && stripe.refund(intent.id),
  dispute: (stripe, intent) => !disputeOf(stripe, intent) && stripe.dispute(intent.id),
  win: (stripe, intent) => isUndecided(stripe, intent) && stripe.closeDispute(intent.id, 'won'),
  lose: (stripe, intent) => isUndecided(stripe, intent) && stripe.closeDispute(intent.id, 'lost'),
};

/** What can happen at Stripe to a subscription that runs. */
const changes = {
  badCard: (billing, entry) => billing.setCard(entry, false),
  goodCard: (billing, entry) => billing.setCard(entry, true),
  cancelInPortal: (billing, entry) => billing.cancelInPortal(entry),
  endAtOnce: (billing, entry) => billing.end(entry),
};

const answered = (answer) => expect([200, 402, 404, 409], answer.text).toContain(answer.status);

/** What can reach the site. Any recent event may be delivered, so some come twice and most never. */
const reports = {
  /** Presses twice, and pays on every page that opens. */
  subscribe: ({ shop, reader, pick }) =>
    atOnce(2, async (press) => {
      const answer = await reader.post('/subscription', {
        plan: press && pick % 4 === 0 ? 'yearly' : 'monthly',
      });
      answered(answer);
      const entry = answer.body.url && shop.stripe.billing.completeCheckout(answer.body.url);
      if (entry) reader.entries.unshift(entry);
      expect(reader.entries.filter(({ subscription }) => !subscription.ended_at).length).toBeLessThan(2);
    }),
  webhook: ({ shop, event }) => event && atOnce(2, async () => ok(await deliver(shop, event))),
  check: async ({ reader }) => ok(await reader.post('/subscription/check')),
  cancel: async ({ reader }) => answered(await reader.delete('/subscription')),
  resume: async ({ reader }) => answered(await reader.patch('/subscription', {})),
  upgrade: ({ reader }) =>
    atOnce(2, async () => answered(await reader.patch('/subscription', { plan: 'yearly' }))),
};

const often = ['subscribe', 'badCard', 'dispute', 'win', ...Array(8).fill('webhook')];
const names = [reversals, changes, reports].flatMap(Object.keys);
const step = fc.record({
  name: fc.constantFrom(...names, ...often),
  who: fc.nat(readerCount - 1),
  pick: fc.nat(59),
});
const round = fc.record({
  steps: fc.array(step, { minLength: 6, maxLength: 12 }),
  wait: fc.constantFrom(0, 0, hour, 3 * day, 9 * day, 31 * day),
  restarts: fc.nat(11).map((throwOfDice) => throwOfDice === 5),
});

function take(shop, readers, events, { name, who, pick }) {
  const { stripe } = shop;
  const reader = readers[who];
  const [entry] = reader.entries;
  const intents = entry?.invoices.flatMap((invoice) => intentOf(stripe, invoice) ?? []) ?? [];
  const reversal =
    intents.length > 0 && reversals[name]?.(stripe, intents[pick % Math.min(intents.length, 2)]);
  if (entry && !entry.subscription.ended_at) changes[name]?.(stripe.billing, entry);
  events.push(...stripe.billing.takeEvents(), ...(reversal ? [reversal] : []));
  return reports[name]?.({ shop, reader, pick, event: events.at(-1 - (pick % 12)) });
}

async function play(shop, rounds) {
  const readers = await atOnce(readerCount, async () => Object.assign(await shop.member(), { entries: [] }));
  await Promise.all(readers.map((reader, pick) => reports.subscribe({ shop, reader, pick })));
  const events = [];
  for (const { steps, wait, restarts } of rounds) {
    const underWay = [];
    for (const next of steps) {
      underWay.push(take(shop, readers, events, next));
      await new Promise(setImmediate);
    }
    await Promise.all(underWay);
    if (restarts) await shop.restart();
    if (wait > 0) await passTime(shop, wait, ...readers);
  }
  // A dispute is asked about daily, and an invoice that this finds within minutes.
  for (const wait of [day + hour, 2 * hour, 3 * minute]) await passTime(shop, wait);
  return readers;
}

/** Worked out from Stripe's books alone. */
function accessOwed({ stripe }, { entries }) {
  const ends = entries.flatMap(({ subscription, invoices }) => {
    const paid = invoices.filter(({ status }) => status === 'paid');
    const endOf = (invoice) => invoice.lines.data[0].period.end;
    const isInGrace = !subscription.ended_at && invoices[0].status !== 'paid';
    const grace = Math.min(endOf(paid[0]) + (7 * day) / 1000, subscription.cancel_at ?? Infinity);
    return [
      ...paid.filter((invoice) => isKept(stripe, intentOf(stripe, invoice))).map(endOf),
      isInGrace ? grace : 0,
    ];
  });
  const end = Math.max(...ends, 0);
  return end > stripe.billing.now ? new Date(end * 1000).toISOString() : null;
}

async function expectAccessToMatchInvoices(shop, reader) {
  const paid = reader.entries.flatMap(({ invoices }) => invoices).filter(({ status }) => status === 'paid');
  const payments = await paymentsOf(shop, reader);
  expect(payments.map(({ invoiceId }) => invoiceId).sort()).toEqual(paid.map(({ id }) => id).sort());

  const own = shop.platform.db.selectFrom('passes').selectAll().where('userId', '=', reader.id);
  const standing = await own.where('paymentId', 'is not', null).where('withdrawnAt', 'is', null).execute();
  const kept = payments.filter(({ intentId }) => isKept(shop.stripe, shop.stripe.intents.get(intentId)));
  expect(standing.map(({ paymentId }) => paymentId).sort()).toEqual(kept.map(({ id }) => id));
  expect(await accessOf(shop, reader)).toBe(accessOwed(shop, reader));
}

test('in any order of events, access ends up as the paid invoices say, and nobody subscribes twice', async () => {
  const shop = await siteForTest({}, startShop);
  await offerRenewingPlans(shop);
  await fc.assert(
    fc.asyncProperty(fc.array(round, { minLength: 8, maxLength: 12 }), async (rounds) => {
      const readers = await play(shop, rounds);
      for (const reader of readers) await expectAccessToMatchInvoices(shop, reader);
      for (const entry of readers.flatMap(({ entries }) => entries)) {
        if (!entry.subscription.ended_at) shop.stripe.billing.end(entry);
      }
    }),
    { seed: 1515, numRuns: isWholeMatrix ? 25 : 2, endOnFailure: true },
  );
});
