import { expect, test } from 'vitest';
import { openGateway } from '#server/features/billing/passes/open-gateway.ts';
import { reconciliation } from '#server/features/billing/passes/reconcile-payments.ts';
import { day, hour, minute } from '#server/platform/clock.ts';
import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startShop } from '../support/stripe-shop.ts';

const readsOf = ({ stripe }) => stripe.requests.filter(({ call }) => call.startsWith('GET')).length;

async function shopWithSale() {
  const shop = await siteForTest({}, startShop);
  const id = await shop.checkOut(shop.admin);
  ok(await deliver(shop, shop.stripe.pay(id)));
  return { shop, id, status: async () => (await shop.paymentOf(id)).status };
}

// Every limit of the sweep is by the day or shorter, so two days at its real pace stand for the month.
test.runIf(isWholeMatrix)(
  "a month of sweeps stays within Stripe's least allowance, however many walk away unpaid",
  async () => {
    const { shop, id } = await shopWithSale();
    shop.stripe.dispute(id);
    const { gateway } = await openGateway(shop.platform, undefined);
    const sweep = reconciliation(shop.platform, gateway);
    // The test runs the sweep, so the site's own worker must not.
    await shop.platform.db.deleteFrom('jobs').where('kind', '=', sweep.name).execute();
    shop.clock.advance(day - (shop.clock.now().getTime() % day));

    for (let passed = sweep.everyMs; passed < 2 * day; passed += sweep.everyMs) {
      shop.clock.advance(sweep.everyMs);
      await sweep.run();
      if (passed % hour === 0) await shop.checkOut(shop.admin);
    }

    expect(readsOf(shop) * 15).toBeLessThan(9000);
  },
  60_000,
);

test('a refund that no webhook reports is found within half an hour', async () => {
  const { shop, id, status } = await shopWithSale();
  await shop.reconcile();
  shop.stripe.refund(id);
  await shop.reconcile(31 * minute);
  expect(await status()).toBe('refunded');
});

test('a dispute that is lost, and won months later, is noticed without a webhook', async () => {
  const { shop, id, status } = await shopWithSale();
  shop.stripe.dispute(id);
  await shop.reconcile(hour);
  shop.stripe.closeDispute(id, 'lost');
  await shop.reconcile(day);
  await shop.reconcile(90 * day);
  expect(await status()).toBe('disputed');

  shop.stripe.closeDispute(id, 'won');
  await shop.reconcile(day + hour);
  expect(await status()).toBe('succeeded');
});

test('a lost dispute is no longer asked about after a year', async () => {
  const { shop, id } = await shopWithSale();
  shop.stripe.dispute(id);
  ok(await deliver(shop, shop.stripe.closeDispute(id, 'lost')));
  await shop.reconcile(366 * day);
  expect((await shop.paymentOf(id)).checkAt).toBeNull();
});
