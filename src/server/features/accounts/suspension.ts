import { suspendedMessage } from '#contract/sign-in-failures.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';

/** False when nothing changed. Either way round, no earlier session outlives it. */
export function setSuspended(db: Database, userId: string, isSuspended: 0 | 1, act: Act): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    const changed = await tx
      .updateTable('users')
      .set({ isSuspended })
      .where('id', '=', userId)
      .where('role', '!=', 'admin')
      .where('isSuspended', '!=', isSuspended)
      .returning('name')
      .executeTakeFirst();
    if (changed) {
      await tx.deleteFrom('sessions').where('userId', '=', userId).execute();
      await record(tx, act, isSuspended ? 'user.suspended' : 'user.reinstated', userId, {
        userName: changed.name,
      });
      return true;
    }
    const user = await tx.selectFrom('users').select('role').where('id', '=', userId).executeTakeFirst();
    if (!user) throw notFound('user');
    if (user.role === 'admin' && isSuspended)
      throw conflict('An admin cannot be suspended; remove the role first.');
    return false;
  });
}

/** Ends a session that has just been opened for a suspended account, and says why. */
export async function refuseSuspended(db: Database, sessionToken: string): Promise<void> {
  const { numDeletedRows } = await db
    .deleteFrom('sessions')
    .where('token', '=', sessionToken)
    .where((eb) =>
      eb.exists(
        eb
          .selectFrom('users')
          .select('users.id')
          .whereRef('users.id', '=', 'sessions.userId')
          .where('isSuspended', '=', 1),
      ),
    )
    .executeTakeFirst();
  if (numDeletedRows > 0n) throw conflict(suspendedMessage, 'suspended');
}
