import type { Answer } from '#contract/api.ts';
import { t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { mailComplimentaryPass } from './pass-letters.ts';
import { extendPass, withdrawPass } from './pass-queue.ts';

export function givePass(
  db: Database,
  userId: string,
  minutes: number,
  act: Act,
): Promise<Answer<'POST /users/:id/passes'>> {
  return inTransaction(db, async (tx) => {
    await checkUserExists(tx, userId);
    const pass = await extendPass(tx, userId, minutes, null, act.at);
    await record(tx, act, 'pass.given', userId, { minutes });
    await mailComplimentaryPass(tx, pass, minutes, act.at);
    return keepAnswer(tx, act, 'POST /users/:id/passes', {
      insertedId: pass.id,
      subscriptionPeriod: pass.endsAt,
    });
  });
}

export async function checkUserExists(db: Database, userId: string): Promise<void> {
  const user = await db.selectFrom('users').select('id').where('id', '=', userId).executeTakeFirst();
  if (!user) throw notFound('user');
}

/** False when it was withdrawn already. */
export function withdrawComplimentaryPass(db: Database, passId: string, act: Act): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    const pass = await tx.selectFrom('passes').selectAll().where('id', '=', passId).executeTakeFirst();
    if (!pass) throw notFound('pass');
    if (pass.paymentId) throw conflict(t('This pass was paid for. Refund its payment to withdraw it.'));
    if (pass.subscriptionId) throw conflict(t('This pass comes with a subscription, and ends with it.'));
    const isWithdrawn = await withdrawPass(tx, pass, act.at);
    if (isWithdrawn) await record(tx, act, 'pass.withdrawn', pass.userId, { passId });
    return isWithdrawn;
  });
}
