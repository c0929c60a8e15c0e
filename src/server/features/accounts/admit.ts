import type { Database } from '#server/platform/database/tables.ts';
import type { Writing } from '#server/platform/http/handlers.ts';
import { type Account, signInNeeded } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { challengeIfGuarded, takeChallenge } from './code-challenges.ts';
import type { SessionCookies } from './session-cookies.ts';
import { endSession, findAccount, openSession } from './sessions.ts';
import { refuseSuspended } from './suspension.ts';

/** Who has proved themselves: a user, or a session that Better Auth opened and nobody has been given yet. */
export type Proof = { userId: string } | { sessionToken: string };

export type Admission = { needsCode: false; account: Account } | { needsCode: true };

/**
 * Every way of signing in ends here, so that none skips a suspension or the second factor. It sets
 * the cookie of a session or, with `needsCode`, that of a challenge which the page /signIn/code answers.
 */
export async function admit(
  { db }: Platform,
  cookies: SessionCookies,
  proof: Proof,
  { request, reply, act }: Writing,
): Promise<Admission> {
  const token = 'userId' in proof ? await openSession(db, proof.userId, request, act.at) : proof.sessionToken;
  const account = await accountInGoodStanding(db, token, act.at);

  const challenge = await challengeIfGuarded(db, account.id, act.at);
  if (!challenge) {
    cookies.set(reply, token);
    return { needsCode: false, account };
  }
  await endSession(db, account.sessionId);
  cookies.setChallenge(reply, challenge);
  return { needsCode: true };
}

/** Trades a challenge, once its code has been checked, for a session. */
export async function admitAfterCode(
  { db }: Platform,
  cookies: SessionCookies,
  challenge: string,
  { request, reply, act }: Writing,
): Promise<Account> {
  const token = await db
    .transaction()
    .execute(async (tx) => openSession(tx, await takeChallenge(tx, challenge), request, act.at));
  const account = await accountInGoodStanding(db, token, act.at);
  cookies.setChallenge(reply, '');
  cookies.set(reply, token);
  return account;
}

async function accountInGoodStanding(db: Database, token: string, now: Date): Promise<Account> {
  await refuseSuspended(db, token);
  const account = await findAccount(db, 'token', token, now);
  if (!account) throw signInNeeded();
  return account;
}
