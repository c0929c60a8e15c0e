import type { Selectable } from 'kysely';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { restorePass, withdrawPass } from './pass-queue.ts';

type OfPeriod = Pick<Selectable<Tables['payments']>, 'subscriptionId' | 'periodEndsAt'>;

/**
 * A change in the middle of a period is invoiced for the difference alone. So its pass stands only while
 * the period's first payment does. Call this once the reader is held.
 */
export async function followFirstPayment(
  tx: Database,
  { subscriptionId, periodEndsAt }: OfPeriod,
  now: Date,
): Promise<void> {
  if (!subscriptionId) return;
  const [first, ...topUps] = await tx
    .selectFrom('payments')
    .innerJoin('passes', 'passes.paymentId', 'payments.id')
    .select(['passes.id', 'passes.userId', 'withdrawnAt', 'status'])
    .where('payments.subscriptionId', '=', subscriptionId)
    .where('periodEndsAt', '=', periodEndsAt)
    .orderBy('periodStartsAt')
    .orderBy('payments.id')
    .execute();
  for (const pass of topUps) {
    if (first?.status !== 'succeeded') await withdrawPass(tx, pass, now);
    else if (pass.status === 'succeeded' && pass.withdrawnAt) await restorePass(tx, pass, now);
  }
}
