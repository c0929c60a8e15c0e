import { hashNewPassword, replacePassword } from '#server/features/accounts/create-account.ts';
import { audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { linkGone, type LinkOwner, ownerOfLink, spendLink } from './links.ts';
import { markVerified } from './verify-address.ts';

/** It starts no session, so a verified account's second factor still stands between a mailbox and the account. */
export async function resetByLink(
  { db, settings }: Platform,
  { token, password }: { token: string; password: string },
  at: Date,
): Promise<LinkOwner> {
  const link = { purpose: 'reset', token } as const;
  const owner = await ownerOfLink(db, link, at);
  if (!owner) throw linkGone();
  const passwordHash = await hashNewPassword(password, settings.passwordMaxLength);
  const act = { actorId: owner.id, at };

  await db.transaction().execute(async (tx) => {
    await spendLink(tx, link, owner.id);
    if (await markVerified(tx, owner.id, act)) await evictRegistrant(tx, owner.id);
    await replacePassword(tx, owner.id, passwordHash, at);
    await audit(tx, act, 'user.passwordReset', owner.id, 'by mailed link');
  });
  return owner;
}

/** Whoever opened an account that was never verified may be a stranger, so nothing that they set up stays. */
async function evictRegistrant(tx: Database, userId: string): Promise<void> {
  for (const table of ['credentials', 'identities', 'secondFactors'] as const) {
    await tx.deleteFrom(table).where('userId', '=', userId).execute();
  }
}
