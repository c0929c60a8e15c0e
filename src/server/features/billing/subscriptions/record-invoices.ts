import { refundUnowned } from '#server/features/billing/passes/refund-unowned.ts';
import type { PaidInvoice } from '#server/features/billing/passes/subscription-gateway.ts';
import { followFirstPayment } from '#server/features/billing/passes/top-ups.ts';
import type { Act } from '#server/platform/act.ts';
import { minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue } from '#server/platform/jobs/job.ts';
import type { SubscriptionRow } from './read-subscription.ts';
import { mailInvoiceReceipt } from './subscription-letters.ts';
import { grantPeriod } from './subscription-passes.ts';

/** Makes each new invoice a payment and a period of access, and gives the end of the latest. The subscription is held. */
export async function recordInvoices(
  tx: Database,
  subscription: SubscriptionRow,
  invoices: PaidInvoice[],
  act: Act,
): Promise<string | null> {
  const recorded = await tx
    .selectFrom('payments')
    .select('invoiceId')
    .where('subscriptionId', '=', subscription.id)
    .execute();
  const known = new Set(recorded.map(({ invoiceId }) => invoiceId));
  const sold = invoices.filter((invoice) => isOurSale(invoice, subscription));
  for (const invoice of sold) {
    if (known.has(invoice.id)) continue;
    await recordInvoice(tx, subscription, invoice, known.size === 0, act);
    known.add(invoice.id);
  }
  return sold.at(-1)?.periodEndsAt ?? subscription.paidUntil;
}

function isOurSale(invoice: PaidInvoice, subscription: SubscriptionRow): boolean {
  const { trialEndsAt, paidUntil, isAdopted, createdAt } = subscription;
  // One that was paid just as its subscription was being adopted has yet to grant its period.
  const isCovered = invoice.periodStartsAt < (paidUntil ?? trialEndsAt ?? createdAt);
  if (isAdopted && invoice.paidAt <= createdAt && isCovered) return false;
  // Stripe marks the start of a trial with an invoice for nothing.
  return invoice.amount > 0 || !trialEndsAt || invoice.periodStartsAt >= trialEndsAt;
}

async function recordInvoice(
  tx: Database,
  subscription: SubscriptionRow,
  { id: invoiceId, intentId, paidAt, ...invoice }: PaidInvoice,
  isFirst: boolean,
  act: Act,
): Promise<void> {
  const { userId, gateway, purpose, plan, planLabel } = subscription;
  const period = { startsAt: invoice.periodStartsAt, endsAt: invoice.periodEndsAt };
  const payment = await tx
    .insertInto('payments')
    .values({
      ...{ id: newId(), userId, gateway, purpose, plan, planLabel, invoiceId, ...invoice },
      subscriptionId: subscription.id,
      intentId: intentId ?? invoiceId,
      minutes: Math.round((Date.parse(period.endsAt) - Date.parse(period.startsAt)) / minute),
      status: 'succeeded',
      createdAt: paidAt,
      settledAt: paidAt,
      // It may have been refunded or disputed before this site knew of it.
      checkAt: intentId ? act.at.toISOString() : null,
      articleId: isFirst ? subscription.articleId : null,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await grantPeriod(tx, subscription, period, payment.id);
  await followFirstPayment(tx, payment, act.at);
  if (!userId && intentId) await enqueue(tx, refundUnowned, { paymentId: payment.id }, act.at);
  if (payment.amount > 0) await mailInvoiceReceipt(tx, subscription, payment, period, act.at);
  await record(tx, act, 'subscription.paid', subscription.id, {
    userId,
    purpose,
    planLabel,
    paymentId: payment.id,
  });
}
