import type { OwnerProof } from '#contract/calls/security.ts';
import { proveOwner } from '#server/features/security/proofs.ts';
import { readSecondFactor } from '#server/features/security/second-factor.ts';
import { instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';

const recentMs = 10 * minute;

/** The password, else a code, else a sign-in of the last few minutes. */
export async function provePresence(platform: Platform, account: Account, proof: OwnerProof): Promise<void> {
  const { db, clock } = platform;
  if (await needsSignIn(db, account, clock.now())) {
    throw conflict(
      'Please sign out and in again first, to show that this account is yours.',
      'sign-in-again',
    );
  }
  const { enabledAt } = await readSecondFactor(db, account.id);
  await proveOwner(platform, account.id, proof, { isFactorOn: enabledAt !== null });
}

export async function needsSignIn(db: Database, { id, sessionId }: Account, now: Date): Promise<boolean> {
  const { hasPassword, enabledAt } = await readSecondFactor(db, id);
  if (hasPassword || enabledAt) return false;
  const recent = await db
    .selectFrom('sessions')
    .select('id')
    .where('id', '=', sessionId)
    .where('createdAt', '>', instantAfter(now, -recentMs))
    .executeTakeFirst();
  return recent === undefined;
}
