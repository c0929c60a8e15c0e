import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { type IntentReport, type PaymentGateway, UnknownIntent } from './gateway.ts';
import { grantPass, hasSucceeded } from './grant-pass.ts';
import { notePartialRefund, reversePayment, upholdPayment } from './reverse-payment.ts';

/** A client may open any number of payments. The reconciliation sees to the older ones. */
const recentPayments = 20;

/**
 * Brings a payment in line with what the gateway says now. Claims, webhooks and the reconciliation
 * only name the intent to ask about, which is why their order does not matter.
 */
export async function settlePayment(
  platform: Platform,
  gateway: PaymentGateway,
  intentId: string,
): Promise<IntentReport> {
  const { db, clock } = platform;
  const intent = await gateway.readIntent(intentId);
  await notePartialRefund(db, intent, clock.now());
  if (!(await follow(db, intent, clock.now()))) return intent;
  // Only a dispute moves a payment both ways, so only then can a slow answer undo a newer one.
  return intent.dispute ? settlePayment(platform, gateway, intentId) : intent;
}

/** A reader's payments for passes, newest first. */
export async function settleOpenPayments(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
): Promise<IntentReport[]> {
  if (!gateway) return [];
  const open = await platform.db
    .selectFrom('payments')
    .select('intentId')
    .where('userId', '=', userId)
    .where('gateway', '=', gateway.name)
    .where('status', '=', 'open')
    .where('purpose', '=', 'plan')
    .orderBy('createdAt', 'desc')
    .orderBy('id', 'desc')
    .limit(recentPayments)
    .execute();
  const intents = [];
  for (const { intentId } of open) {
    try {
      intents.push(await settlePayment(platform, gateway, intentId));
    } catch (error) {
      if (!(error instanceof UnknownIntent)) throw error;
    }
  }
  return intents;
}

/** Makes it unpayable. If it was paid meanwhile, it is settled as that. */
export async function cancelPayment(
  platform: Platform,
  gateway: PaymentGateway,
  intentId: string,
): Promise<IntentReport> {
  await gateway.cancelIntent(intentId);
  return settlePayment(platform, gateway, intentId);
}

/** Gives back the use of a code that a reader's unpaid pass holds. */
export async function cancelPaymentsWith(
  platform: Platform,
  gateway: PaymentGateway,
  userId: string,
  offerId: string,
): Promise<void> {
  const open = await platform.db
    .selectFrom('payments')
    .select('intentId')
    .where((eb) => eb.and({ userId, offerId, gateway: gateway.name, status: 'open' }))
    .execute();
  for (const { intentId } of open) await cancelPayment(platform, gateway, intentId);
}

/** For an intent that may be another shop's, on the same account. */
export async function settleIfOurs(
  platform: Platform,
  gateway: PaymentGateway,
  intentId: string,
): Promise<void> {
  const payment = await platform.db
    .selectFrom('payments')
    .select('id')
    .where('intentId', '=', intentId)
    .where('gateway', '=', gateway.name)
    .where('status', 'not in', ['refunded', 'canceled'])
    .executeTakeFirst();
  if (payment) await settlePayment(platform, gateway, intentId);
}

/** True when a pass may have changed. */
async function follow(db: Database, intent: IntentReport, now: Date): Promise<boolean> {
  if (intent.status === 'canceled') await markCanceled(db, intent.id);
  if (!hasSucceeded(intent)) return false;

  const act = { actorId: null, at: now };
  if (intent.refundedAmount >= intent.amount) return reversePayment(db, intent.id, 'refunded', act);
  if (intent.dispute === 'open' || intent.dispute === 'lost')
    return reversePayment(db, intent.id, 'disputed', act);
  if (await grantPass(db, intent, now)) return true;
  return intent.dispute === 'won' && upholdPayment(db, intent.id, now);
}

async function markCanceled(db: Database, intentId: string): Promise<void> {
  await db
    .updateTable('payments')
    .set({ status: 'canceled', checkAt: null })
    .where('intentId', '=', intentId)
    .where('status', '=', 'open')
    .execute();
}
