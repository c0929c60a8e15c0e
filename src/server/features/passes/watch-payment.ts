import { minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { settlePayment } from './claim-pass.ts';
import type { PaymentGateway } from './gateway.ts';

interface Look {
  paymentId: string;
  round: number;
}

export const checkPayment: JobKind<Look> = { name: 'check-payment' };

/** With the wait doubling from two minutes, a payment is watched for nearly six days. */
const rounds = 12;

/** A reader can pay and close the tab before claiming, so the server asks about each payment by itself. */
export function watchPayment(tx: Database, paymentId: string, now: Date, round = 1): Promise<void> {
  return enqueue(tx, checkPayment, { paymentId, round }, new Date(now.getTime() + minute * 2 ** round));
}

export async function lookAtPayment(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  { paymentId, round }: Look,
): Promise<void> {
  const { db, clock } = platform;
  const payment = await db.selectFrom('payments').selectAll().where('id', '=', paymentId).executeTakeFirst();
  if (payment?.status !== 'open') return;
  const isSettled = await settlePayment(platform, gateway, payment, clock.now());
  if (!isSettled && round < rounds) await watchPayment(db, paymentId, clock.now(), round + 1);
}
