import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { linkGone, ownerOfLink, spendLink } from './links.ts';
import { provePassword } from './stored-password.ts';

/**
 * The link proves the mailbox, and the session or password proves the account. With the link alone, a click
 * would vouch for an account that a stranger opened, and the clicker's Google sign-in would then join it.
 */
export async function verifyAddress(
  platform: Platform,
  { token, password }: { token: string; password?: string },
  act: Act,
): Promise<void> {
  const link = { purpose: 'verify', token } as const;
  const owner = await ownerOfLink(platform.db, link, act.at);
  if (!owner) throw linkGone();
  if (owner.id !== act.actorId) {
    if (!password) throw invalidField('password', 'Enter the password of this account, or sign in to it');
    await provePassword(platform, owner.id, password, 'password');
  }
  await platform.db.transaction().execute(async (tx) => {
    await spendLink(tx, link, owner.id);
    await markVerified(tx, owner.id, { ...act, actorId: owner.id });
  });
}

/** False when the address already was. */
export async function markVerified(tx: Database, userId: string, act: Act): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('users')
    .set({ emailVerified: 1 })
    .where('id', '=', userId)
    .where('emailVerified', '=', 0)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) return false;
  await audit(tx, act, 'user.emailVerified', userId);
  return true;
}
