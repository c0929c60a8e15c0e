import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from './gateway.ts';
import { grantPass, hasSucceeded } from './grant-pass.ts';

/** Each visit to the payment page opens a payment, so a claim looks only this far back. */
const recentPayments = 20;

/** What the reader says they paid counts for nothing: the gateway is asked. */
export async function claimPass(
  { db, pageCache }: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
  now: Date,
): Promise<void> {
  const newestFirst = db
    .selectFrom('payments')
    .select(['intentId', 'status', 'gateway'])
    .where('userId', '=', userId)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');

  for (const payment of (await newestFirst.limit(recentPayments).execute()).reverse()) {
    if (payment.status !== 'open' || payment.gateway !== gateway?.name) continue;
    const intent = await gateway.readIntent(payment.intentId);
    if (hasSucceeded(intent) && (await grantPass(db, intent, now))) pageCache.clear('readers');
  }

  const newest = await newestFirst.limit(1).executeTakeFirst();
  if (newest?.status !== 'succeeded') throw new Problem(402, 'No payment has been received for this pass.');
}
