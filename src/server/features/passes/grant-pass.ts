import { audit } from '#server/platform/audit.ts';
import { instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import type { IntentReport } from './gateway.ts';

export type SucceededIntent = IntentReport & { status: 'succeeded' };

export function hasSucceeded(intent: IntentReport): intent is SucceededIntent {
  return intent.status === 'succeeded';
}

/** A payment can be reported many times, and at the same moment. The guarded write lets one report through. */
export function grantPass(db: Database, intent: SucceededIntent, now: Date): Promise<boolean> {
  return db.transaction().execute(async (tx) => {
    const payment = await tx
      .updateTable('payments')
      .set({ status: 'succeeded', settledAt: now.toISOString() })
      .where('intentId', '=', intent.id)
      .where('status', '=', 'open')
      .where('amount', '=', intent.amount)
      .where('currency', '=', intent.currency)
      .returning(['id', 'userId', 'minutes', 'plan'])
      .executeTakeFirst();
    if (!payment?.userId) return false;
    await extendPass(tx, payment.userId, payment.minutes, payment.id, now);
    await audit(tx, { actorId: payment.userId, at: now }, 'pass.bought', payment.id, payment.plan);
    return true;
  });
}

/** A new pass starts where a running one ends. */
async function extendPass(
  tx: Database,
  userId: string,
  minutes: number,
  paymentId: string,
  now: Date,
): Promise<void> {
  const user = tx.updateTable('users').where('id', '=', userId);
  // Reading by a write locks the row, so two payments at once queue up instead of overlapping.
  const { passEndsAt } = await user
    .set({ updatedAt: now.toISOString() })
    .returning('passEndsAt')
    .executeTakeFirstOrThrow();
  const startsAt = passEndsAt && passEndsAt > now.toISOString() ? passEndsAt : now.toISOString();
  const endsAt = instantAfter(startsAt, minutes * minute);
  await tx.insertInto('passes').values({ id: newId(), userId, paymentId, startsAt, endsAt }).execute();
  await user.set({ passEndsAt: endsAt }).execute();
}
