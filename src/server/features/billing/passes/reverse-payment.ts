import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import type { IntentReport } from './gateway.ts';
import { mailReceipt, mailRefund } from './pass-letters.ts';
import { extendPass, type Pass, restorePass, withdrawPass } from './pass-queue.ts';
import { followFirstPayment } from './top-ups.ts';

/** The money has gone back, so the pass goes too. A payment still thought open never gets one. */
export function reversePayment(
  db: Database,
  intentId: string,
  status: 'refunded' | 'disputed',
  act: Act,
): Promise<boolean> {
  const at = act.at.toISOString();
  return inTransaction(db, async (tx) => {
    const payment = await tx
      .updateTable('payments')
      .set((eb) => ({
        status,
        settledAt: eb.fn.coalesce('settledAt', eb.val(at)),
        checkAt: status === 'disputed' ? at : null,
        refundedAmount: eb.ref(status === 'refunded' ? 'amount' : 'refundedAmount'),
      }))
      .where('intentId', '=', intentId)
      .where('status', 'not in', [status, 'refunded'])
      .returning(['id', 'plan', 'subscriptionId', 'periodEndsAt'])
      .executeTakeFirst();
    if (!payment) return false;
    const pass = await passBoughtBy(tx, payment.id);
    if (pass) await withdrawPass(tx, pass, act.at);
    await followFirstPayment(tx, payment, act.at);
    if (status === 'refunded') await mailRefund(tx, payment.id, act.at);
    await record(tx, act, `payment.${status}`, payment.id, { plan: payment.plan });
    return true;
  });
}

/** It leaves the pass as it is. */
export async function notePartialRefund(db: Database, intent: IntentReport, now: Date): Promise<void> {
  const { id, amount, refundedAmount } = intent;
  if (refundedAmount === 0 || refundedAmount >= amount) return;
  await inTransaction(db, async (tx) => {
    const payment = await tx
      .updateTable('payments')
      .set({ refundedAmount })
      .where('intentId', '=', id)
      .where('refundedAmount', '<', refundedAmount)
      .returning('id')
      .executeTakeFirst();
    if (payment) await mailRefund(tx, payment.id, now);
  });
}

/** The bank decided for the site, so the reader has paid after all. */
export function upholdPayment(db: Database, intentId: string, now: Date): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    const payment = await tx
      .updateTable('payments')
      .set({ status: 'succeeded', checkAt: null })
      .where('intentId', '=', intentId)
      .where('status', '=', 'disputed')
      .returning(['id', 'userId', 'minutes', 'plan', 'subscriptionId', 'periodEndsAt', 'purpose'])
      .executeTakeFirst();
    if (!payment) return false;
    const pass = await passBoughtBy(tx, payment.id);
    if (pass) await restorePass(tx, pass, now);
    else if (payment.userId && !payment.subscriptionId && payment.purpose === 'plan') {
      const firstPass = await extendPass(tx, payment.userId, payment.minutes, payment.id, now);
      await mailReceipt(tx, firstPass, payment.id, now);
    }
    await followFirstPayment(tx, payment, now);
    await record(tx, { actorId: null, at: now }, 'payment.upheld', payment.id, { plan: payment.plan });
    return true;
  });
}

function passBoughtBy(tx: Database, paymentId: string): Promise<Pass | undefined> {
  return tx.selectFrom('passes').selectAll().where('paymentId', '=', paymentId).executeTakeFirst();
}
