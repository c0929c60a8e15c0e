import { createTestBilling } from '#server/features/billing/passes/test-billing.ts';
import { day } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import type { People } from './people.ts';

const oldPrices = [
  { amount: 500, renews: 'month' },
  { amount: 500, renews: 'month' },
  { amount: 4500, renews: 'year' },
  undefined,
] as const;

/** As if imported from another site, so that adoption can be tried. The last has no subscription to adopt. */
export async function fillPayers(db: Database, { crowd }: People, now: Date): Promise<void> {
  const billing = createTestBilling(db, { now: () => new Date(now.getTime() - 10 * day) });
  const subscribers = db.selectFrom('subscriptions').select('userId').where('userId', 'is not', null);
  const readers = await db
    .selectFrom('users')
    .select(['id', 'email'])
    .where(
      'id',
      'in',
      crowd.map(({ id }) => id),
    )
    .where('id', 'not in', subscribers)
    .where('passEndsAt', 'is', null)
    .orderBy('id', 'desc')
    .limit(oldPrices.length)
    .execute();

  for (const [index, { id: userId, email }] of readers.entries()) {
    const price = oldPrices[index];
    let customerId: string | null = null;
    if (price) {
      const { id, wayToPay } = await billing.createCheckout({
        ...{ ...price, currency: 'usd', plan: 'adopted', planLabel: 'Sample Plan of the Old Site' },
        ...{ subscriptionId: newId(), email, collectsTax: false, doneUrl: '', backUrl: '' },
      });
      if ('clientSecret' in wayToPay)
        await billing.confirmCheckout(wayToPay.clientSecret, '4242424242424242');
      ({ customerId } = await billing.readSubscription(id));
    }
    await db
      .insertInto('importedPayers')
      .values({ userId, email, customerId, isFromSubstack: 0, isOwnAccount: 1 })
      .execute();
  }
}
