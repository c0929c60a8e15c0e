import { ok } from './client.ts';
import { goodCard } from './newsroom.ts';
import { priceList } from './plans.ts';

/** Puts a monthly plan of $8 beside the passes, and opens it to groups. */
export async function sellSeats({ admin }) {
  const { currency, plans } = priceList();
  const monthly = { ...plans[0], value: 'monthly', label: 'Monthly', price: 8, renews: 'month' };
  ok(await admin.put('/plans', { currency, plans: [...plans, monthly] }));
  ok(await admin.put('/groupPlans', { plans: ['monthly'] }));
}

export async function buySeats(buyer, seats, plan = 'monthly') {
  const { clientSecret } = ok(await buyer.post('/group', { plan, seats }));
  ok(await buyer.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  return buyer;
}

export const linkOf = async (buyer) => ok(await buyer.put('/group/link')).path.split('=')[1];
