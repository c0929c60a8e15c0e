import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from './gateway.ts';
import { grantPass, hasSucceeded } from './grant-pass.ts';

/** Each visit to the payment page opens a payment, so a claim looks only this far back. */
const recentPayments = 20;

/** What the reader says they paid counts for nothing: the gateway is asked. */
export async function claimPass(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
  now: Date,
): Promise<void> {
  const newestFirst = platform.db
    .selectFrom('payments')
    .select(['intentId', 'status', 'gateway'])
    .where('userId', '=', userId)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');

  for (const payment of (await newestFirst.limit(recentPayments).execute()).reverse()) {
    if (payment.status === 'open') await settlePayment(platform, gateway, payment, now);
  }

  const newest = await newestFirst.limit(1).executeTakeFirst();
  if (newest?.status !== 'succeeded') throw new Problem(402, 'No payment has been received for this pass.');
}

/** Grants the pass if the gateway says that it is paid for. True when this call granted it. */
export async function settlePayment(
  { db, pageCache }: Platform,
  gateway: PaymentGateway | undefined,
  payment: { intentId: string; gateway: string },
  now: Date,
): Promise<boolean> {
  if (payment.gateway !== gateway?.name) return false;
  const intent = await gateway.readIntent(payment.intentId);
  const isGranted = hasSucceeded(intent) && (await grantPass(db, intent, now));
  if (isGranted) pageCache.clear('readers');
  return isGranted;
}
