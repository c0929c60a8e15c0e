import { expect, test } from 'vitest';
import { openGateway } from '#server/features/billing/passes/open-gateway.ts';
import { adoptSubscription } from '#server/features/billing/subscriptions/adopt-subscription.ts';
import { day, minute } from '#server/platform/clock.ts';
import { siteForTest } from '../support/fixtures.ts';
import { isWholeMatrix } from '../support/matrix.ts';
import { startShop } from '../support/stripe-shop.ts';
import { deliverAll, passTime } from '../support/subscriptions.ts';

const subscribers = 1000;
/** The searches for refunds, disputes and changes take three reads, and come no oftener than this. */
const searchEveryMs = 30 * minute;

/** One card in ten fails. Those who do not pay monthly have a year that does not end in this month. */
async function fill(shop, monthly) {
  const { platform, stripe } = shop;
  const { gateway } = await openGateway(platform, undefined);
  const at = shop.clock.now().toISOString();
  const users = Array.from({ length: subscribers }, (_, index) => ({
    ...{ id: `payer${index}`, name: 'Payer', email: `payer${index}@example.com`, emailVerified: 1 },
    ...{ createdAt: at, updatedAt: at },
  }));
  await platform.db.insertInto('users').values(users).execute();
  for (const index of users.keys()) {
    const interval = index < monthly ? 'month' : 'year';
    const entry = stripe.billing.subscribe({ customer: 'cus_all', interval, daysAgo: 2 + (index % 25) });
    entry.hasGoodCard = index % 10 > 0;
  }
  for (const [index, report] of (await gateway.subscriptionsOf('cus_all')).entries()) {
    await adoptSubscription(platform, gateway, users[index].id, report);
  }
  // They were made long ago.
  stripe.billing.events.length = 0;
  stripe.billing.takeEvents();
}

// With 20 sales or fewer the allowance is at its least, so that is the harder case.
test.each(isWholeMatrix ? [20, subscribers] : [20])(
  "a month of 1,000 subscribers, of whom %i pay monthly, stays inside Stripe's read allowance",
  async (monthly) => {
    const shop = await siteForTest({}, startShop);
    await fill(shop, monthly);
    const stepMs = isWholeMatrix ? searchEveryMs : day;
    for (let passed = 0; passed < 30 * day; passed += stepMs) {
      await passTime(shop, stepMs);
      await deliverAll(shop);
    }

    const sales = await shop.platform.db.selectFrom('payments').select('id').execute();
    expect(sales).toHaveLength(monthly * 0.9);
    const searchesSkipped = (30 * day) / searchEveryMs - (30 * day) / stepMs;
    const reads =
      shop.stripe.requests.filter(({ call }) => call.startsWith('GET')).length + 3 * searchesSkipped;
    expect(reads).toBeLessThan(Math.max(500 * sales.length, 10_000) * 0.6);
  },
  600_000,
);
