import { deliver } from '../stand-ins/stripe.ts';
import { ok } from './client.ts';
import { goodCard, password } from './newsroom.ts';
import { priceList } from './plans.ts';

/** It can be saved, and every charge on it fails. */
export const failingCard = '4000000000000341';

const card = { tier: 'Standard', features: [], button: 'Subscribe' };

/** The body of `PUT /plans`: the default passes, `monthly` for $8 and `yearly` for $80. */
export function renewingPriceList() {
  const { currency, plans } = priceList();
  const monthly = { ...card, value: 'monthly', label: 'Monthly', price: 8, renews: 'month' };
  const yearly = { ...card, value: 'yearly', label: 'Yearly', price: 80, renews: 'year' };
  return { currency, plans: [...plans, monthly, yearly] };
}

export async function offerRenewingPlans({ admin }) {
  ok(await admin.put('/plans', renewingPriceList()));
}

/** With the test gateway. */
export async function subscribe(reader, plan = 'monthly') {
  const { clientSecret } = ok(await reader.post('/subscription', { plan }));
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  return ok(await reader.get('/subscription'));
}

/** Gives the subscription's entry in the stand-in. */
export async function subscribeAtStripe(shop, reader, plan = 'monthly') {
  const { url } = ok(await reader.post('/subscription', { plan }));
  const entry = shop.stripe.billing.completeCheckout(url);
  await deliverAll(shop);
  return entry;
}

export async function deliverAll(shop) {
  for (const event of shop.stripe.billing.takeEvents()) ok(await deliver(shop, event));
}

/** Moves the clock and lets Stripe and the site's jobs catch up. Sessions lapse, so the people sign in again. */
export async function passTime(site, ms, ...people) {
  await site.catchUp();
  site.clock.advance(ms);
  site.stripe?.billing.catchUp();
  await site.catchUp();
  for (const person of people) {
    if ((await person.get('/subscription')).status !== 401) continue;
    ok(await person.post('/auth/sign-in/email', { email: person.email, password }));
  }
}

/** The end of what somebody may read, or null. */
export async function accessOf({ platform, clock }, { id }) {
  const user = platform.db.selectFrom('users').select('passEndsAt').where('id', '=', id);
  const { passEndsAt } = await user.executeTakeFirstOrThrow();
  return passEndsAt > clock.now().toISOString() ? passEndsAt : null;
}

export function paymentsOf({ platform }, { id }) {
  return platform.db.selectFrom('payments').selectAll().where('userId', '=', id).orderBy('id').execute();
}
