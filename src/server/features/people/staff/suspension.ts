import { t } from '#contract/messages.ts';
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
      throw conflict(t('An admin cannot be suspended; remove the role first.'));
    return false;
  });
}
