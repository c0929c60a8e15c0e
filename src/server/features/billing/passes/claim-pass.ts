import { t } from '#contract/messages.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from './gateway.ts';
import { settleOpenPayments } from './settle-payment.ts';

/** What the reader says they paid counts for nothing: the gateway is asked. */
export async function claimPass(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
): Promise<void> {
  const newest = platform.db
    .selectFrom('payments')
    .select('status')
    .where('userId', '=', userId)
    .where('purpose', '!=', 'support')
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(1);
  const isNewestPaid = async (): Promise<boolean> =>
    (await newest.executeTakeFirst())?.status === 'succeeded';

  try {
    await settleOpenPayments(platform, gateway, userId);
  } catch (error) {
    // One failure ends the asking, and the reconciliation sees to the rest.
    if (!(await isNewestPaid())) throw error;
  }
  if (!(await isNewestPaid())) throw new Problem(402, t('No payment has been received for this pass.'));
}
