import { t } from '#contract/messages.ts';
import { markVerified } from '#server/features/people/accounts/prove-address.ts';
import { provePassword } from '#server/features/people/accounts/stored-password.ts';
import type { Act } from '#server/platform/act.ts';
import { inTransaction } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { linkGone, ownerOfLink, spendLink } from './links.ts';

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
  await proveAccountOfLink(platform, owner.id, act.actorId, password);
  await inTransaction(platform.db, async (tx) => {
    await spendLink(tx, link, owner.id);
    await markVerified(tx, owner.id, { ...act, actorId: owner.id });
  });
}

/** By the account's own session, or else its password. */
export async function proveAccountOfLink(
  platform: Platform,
  ownerId: string,
  callerId: string | null | undefined,
  password: string | undefined,
  chosenHash?: string | null,
): Promise<void> {
  if (ownerId === callerId) return;
  if (!password) throw invalidField('password', t('Enter the password of this account, or sign in to it'));
  await provePassword(platform, ownerId, password, 'password', chosenHash);
}
