import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type PaymentGateway, UnknownIntent } from './gateway.ts';
import { settlePayment } from './settle-payment.ts';

/** Each visit to the payment page opens a payment, so a claim looks only this far back. */
const recentPayments = 20;

/** What the reader says they paid counts for nothing: the gateway is asked. */
export async function claimPass(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
): Promise<void> {
  const newestFirst = platform.db
    .selectFrom('payments')
    .select(['intentId', 'status', 'gateway'])
    .where('userId', '=', userId)
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc');
  const isNewestPaid = async (): Promise<boolean> =>
    (await newestFirst.limit(1).executeTakeFirst())?.status === 'succeeded';

  for (const payment of await newestFirst.limit(recentPayments).execute()) {
    if (payment.status !== 'open' || payment.gateway !== gateway?.name) continue;
    try {
      await settlePayment(platform, gateway, payment.intentId);
    } catch (error) {
      if (error instanceof UnknownIntent) continue;
      // One failure ends the asking, and the reconciliation sees to the rest.
      if (await isNewestPaid()) return;
      throw error;
    }
  }

  if (!(await isNewestPaid())) throw new Problem(402, 'No payment has been received for this pass.');
}
