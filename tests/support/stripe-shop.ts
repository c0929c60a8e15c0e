import { minute } from '#server/platform/clock.ts';
import { startStripe } from '../stand-ins/stripe.ts';
import { ok } from './client.ts';
import { startNewsroom } from './newsroom.ts';

/** A newsroom that sells through a Stripe stand-in, `shop.stripe`, which shares its clock. */
export async function startShop({ env, ...options } = {}) {
  const stripe = await startStripe();
  const site = await startNewsroom({ withTestGateway: false, env: { ...stripe.env, ...env }, ...options });
  const stopSite = site.stop;
  stripe.now = site.clock.now;
  await site.catchUp();
  return Object.assign(site, {
    stripe,
    /** Gives the id of a new, unpaid intent. */
    async checkOut(reader, period = '5days') {
      const { clientSecret } = ok(await reader.post('/create-payment-intent', { packagePrice: { period } }));
      return clientSecret.split('_secret')[0];
    },
    claim: (reader) => reader.patch(`/userSubscriptionInfo/${reader.email}`),
    async reconcile(afterMs = 3 * minute) {
      await site.catchUp();
      site.clock.advance(afterMs);
      await site.catchUp();
    },
    paymentOf: (intentId) =>
      site.platform.db.selectFrom('payments').selectAll().where('intentId', '=', intentId).executeTakeFirst(),
    async stop() {
      await stopSite();
      stripe.stop();
    },
  });
}

/** For Playwright's `test.extend`: the site is such a shop. */
export const withStripe = {
  async site({ siteOptions }, use) {
    const shop = await startShop(siteOptions);
    await use(shop);
    await shop.stop();
  },
};
