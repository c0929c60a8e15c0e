import type { OwnerProof } from '#contract/calls/security.ts';
import { t } from '#contract/messages.ts';
import { hasSecondFactor } from '#server/features/people/accounts/code-challenges.ts';
import { hasPassword, provePassword } from '#server/features/people/accounts/stored-password.ts';
import { instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, invalidField } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { spendCode } from './spend-code.ts';

const recentMs = 10 * minute;

/** A session alone may be a borrowed laptop. The proof is the password, else a code, else a recent sign-in. */
export async function proveOwner(
  platform: Platform,
  account: Account,
  { password, code }: OwnerProof,
): Promise<void> {
  const { db, clock } = platform;
  if (await hasPassword(db, account.id)) {
    if (!password) throw invalidField('password', t('Password is required'));
    await provePassword(platform, account.id, password, 'password');
  } else if (await hasSecondFactor(db, account.id)) {
    if (!code) throw invalidField('code', t('Code is required'));
    await spendCode(platform, account.id, code);
  } else if (await needsSignIn(db, account, clock.now())) {
    throw conflict(
      t('Please sign out and in again first, to show that this account is yours.'),
      'sign-in-again',
    );
  }
}

export async function needsSignIn(db: Database, { id, sessionId }: Account, now: Date): Promise<boolean> {
  if ((await hasPassword(db, id)) || (await hasSecondFactor(db, id))) return false;
  const recent = await db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('createdAt', '>', instantAfter(now, -recentMs))
    .executeTakeFirst();
  return recent === undefined;
}
