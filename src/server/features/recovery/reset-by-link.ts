import { handOverIfUnverified } from '#server/features/accounts/prove-address.ts';
import { hashNewPassword, replacePassword } from '#server/features/accounts/set-password.ts';
import { audit } from '#server/platform/audit.ts';
import type { Platform } from '#server/platform/platform.ts';
import { linkGone, type LinkOwner, ownerOfLink, spendLink } from './links.ts';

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
    await handOverIfUnverified(tx, owner, act);
    await replacePassword(tx, owner.id, passwordHash, at);
    await audit(tx, act, 'user.passwordReset', owner.id, 'by mailed link');
  });
  return owner;
}
