import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { findAtGateway } from '#server/features/billing/subscriptions/read-subscription.ts';
import { isLive } from '#server/features/billing/subscriptions/standing.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { obstacleOfAccount, subscriptionsOf } from './adopt-payer.ts';
import { waitingPayers } from './adopt-payers.ts';

/** Ends what adoption would give this account, since nothing here will name its payer once it has gone. */
export async function endUnadopted(
  db: Database,
  gateway: PaymentGateway | undefined,
  userId: string,
): Promise<void> {
  if (gateway?.name !== 'stripe') return;
  const payer = await waitingPayers(db).where('userId', '=', userId).executeTakeFirst();
  if (!payer || (await obstacleOfAccount(db, payer))) return;
  const reports = await subscriptionsOf(gateway, payer);
  if (!Array.isArray(reports)) return;
  for (const { id } of reports.filter(isLive)) {
    if (!(await findAtGateway(db, id))) await gateway.endSubscription(id);
  }
}
