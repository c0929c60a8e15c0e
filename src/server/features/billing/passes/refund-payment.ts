import { t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { PaymentGateway } from './gateway.ts';
import { reversePayment } from './reverse-payment.ts';

/**
 * Gives the money back and withdraws the pass. False when the payment was refunded already.
 * If the server stops between the two steps, the reconciliation takes the second.
 */
export async function refundPayment(
  { db }: Platform,
  gateway: PaymentGateway | undefined,
  paymentId: string,
  act: Act,
): Promise<boolean> {
  const payment = await db.selectFrom('payments').selectAll().where('id', '=', paymentId).executeTakeFirst();
  if (!payment) throw notFound('payment');
  if (payment.status === 'refunded') return false;
  if (payment.status === 'disputed')
    throw conflict(t('This payment is disputed, so the bank decides on it.'));
  if (payment.status !== 'succeeded') throw conflict(t('Nothing was paid, so there is nothing to refund.'));
  if (payment.intentId === payment.invoiceId)
    throw conflict(t('No card paid this, so there is nothing to refund.'));
  if (payment.gateway !== gateway?.name) {
    throw conflict(
      t('The gateway that took this payment is no longer set up, so it cannot be refunded here.'),
    );
  }

  await gateway.refund(payment.intentId);
  await reversePayment(db, payment.intentId, 'refunded', act);
  return true;
}
