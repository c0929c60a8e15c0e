import { type PaymentGateway, UnknownIntent } from '#server/features/billing/passes/gateway.ts';
import { findAtGateway } from '#server/features/billing/subscriptions/read-subscription.ts';
import { isLive } from '#server/features/billing/subscriptions/standing.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** Ends what an imported payer still pays for at Stripe, since nothing here will name them once their account has gone. */
export async function endUnadopted(
  db: Database,
  gateway: PaymentGateway | undefined,
  userId: string,
): Promise<void> {
  if (gateway?.name !== 'stripe') return;
  const payer = await db
    .selectFrom('importedPayers')
    .select('customerId')
    .where((eb) => eb.and({ userId, isOwnAccount: 1 }))
    .executeTakeFirst();
  if (!payer?.customerId) return;
  const reports = await gateway.subscriptionsOf(payer.customerId).catch((error: unknown) => {
    if (error instanceof UnknownIntent) return [];
    throw error;
  });
  for (const { id } of reports.filter(isLive)) {
    // Two rows of a file may name one customer.
    if (!(await findAtGateway(db, id))) await gateway.endSubscription(id);
  }
}
