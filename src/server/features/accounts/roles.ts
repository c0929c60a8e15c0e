import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';

export async function hasAdmin(db: Database): Promise<boolean> {
  return Boolean(
    await db.selectFrom('users').select('id').where('isAdmin', '=', 1).limit(1).executeTakeFirst(),
  );
}

/** False when the user already was one. */
export function promote(db: Database, userId: string, act: Act): Promise<boolean> {
  return inTransaction(db, (tx) => setRole(tx, userId, 1, act));
}

/** False when the user was no admin. */
export function demote(db: Database, userId: string, act: Act): Promise<boolean> {
  return inTransaction(db, async (tx) => {
    await lockAdmins(tx);
    if (!(await setRole(tx, userId, 0, act))) return false;
    if (!(await hasAdmin(tx))) throw conflict('The last admin cannot be removed; make another admin first.');
    return true;
  });
}

/** Gives their ids. Two who step down at once cannot then each count on the other's staying. */
export async function lockAdmins(tx: Database): Promise<string[]> {
  const admins = tx.updateTable('users').set({ isAdmin: 1 }).where('isAdmin', '=', 1).returning('id');
  return (await admins.execute()).map(({ id }) => id);
}

async function setRole(tx: Database, userId: string, isAdmin: 0 | 1, act: Act): Promise<boolean> {
  const user = tx
    .updateTable('users')
    .set({ isAdmin })
    .where('id', '=', userId)
    .where('isAdmin', '!=', isAdmin);
  const changed = await user.returning('isSuspended').executeTakeFirst();
  if (changed) {
    if (changed.isSuspended) throw conflict('A suspended account cannot be an admin; reinstate it first.');
    await record(tx, act, isAdmin ? 'user.promoted' : 'user.demoted', userId);
    return true;
  }
  if (!(await tx.selectFrom('users').select('id').where('id', '=', userId).executeTakeFirst()))
    throw notFound('user');
  return false;
}
