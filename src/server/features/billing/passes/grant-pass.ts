import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import type { IntentReport } from './gateway.ts';
import { mailReceipt, mailSupportReceipt } from './pass-letters.ts';
import { extendPass } from './pass-queue.ts';
import { refundUnowned } from './refund-unowned.ts';

type SucceededIntent = IntentReport & { status: 'succeeded' };

export function hasSucceeded(intent: IntentReport): intent is SucceededIntent {
  return intent.status === 'succeeded';
}

/** A payment can be reported many times, and at the same moment. The guarded write lets one report through. */
export function grantPass(db: Database, intent: SucceededIntent, now: Date): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    const payment = await tx
      .updateTable('payments')
      .set({ status: 'succeeded', settledAt: now.toISOString(), checkAt: null })
      .where('intentId', '=', intent.id)
      .where('status', '=', 'open')
      .where('amount', '=', intent.amount)
      .where('currency', '=', intent.currency)
      .returning(['id', 'userId', 'minutes', 'plan', 'purpose'])
      .executeTakeFirst();
    if (payment?.userId === null) await enqueue(tx, refundUnowned, { paymentId: payment.id }, now);
    if (!payment?.userId) return false;
    if (payment.purpose === 'support') {
      await mailSupportReceipt(tx, payment.id, now);
      await record(tx, { actorId: payment.userId, at: now }, 'support.given', payment.id);
      return false;
    }
    const pass = await extendPass(tx, payment.userId, payment.minutes, payment.id, now);
    await mailReceipt(tx, pass, payment.id, now);
    await record(tx, { actorId: payment.userId, at: now }, 'pass.bought', payment.id, { plan: payment.plan });
    return true;
  });
}
