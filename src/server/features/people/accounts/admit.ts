import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import type { Writing } from '#server/platform/http/handlers.ts';
import { type Account, signInNeeded } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { challengeIfGuarded, takeChallenge } from './code-challenges.ts';
import { refuseSuspended } from './refuse-suspended.ts';
import type { SessionCookies } from './session-cookies.ts';
import { endSession, findAccount, openSession } from './sessions.ts';

/** Who has proved themselves: a user, or a session that was opened for them and not yet handed out. */
export type Proof = { userId: string } | { sessionToken: string };

type Admission = { needsCode: false; account: Account } | { needsCode: true };

/**
 * Every way of signing in ends here, so that none skips a suspension or the second factor. It sets
 * the cookie of a session or, with `needsCode`, that of a challenge which the page /signIn/code answers.
 */
export async function admit(
  platform: Platform,
  cookies: SessionCookies,
  proof: Proof,
  writing: Writing,
): Promise<Admission> {
  const { db } = platform;
  const { request, reply, act } = writing;
  const token = 'userId' in proof ? await openSession(db, proof.userId, request, act.at) : proof.sessionToken;
  const account = await accountInGoodStanding(db, token, act.at);

  const challenge = await challengeIfGuarded(db, account.id, act.at);
  if (!challenge) {
    await handOut(platform, cookies, { token, userId: account.id }, writing);
    return { needsCode: false, account };
  }
  await endSession(db, account.sessionId);
  cookies.setChallenge(reply, challenge);
  return { needsCode: true };
}

/** Trades a challenge, once its code has been checked, for a session. */
export async function admitAfterCode(
  platform: Platform,
  cookies: SessionCookies,
  challenge: string,
  writing: Writing,
): Promise<Account> {
  const { db } = platform;
  const { request, reply, act } = writing;
  const token = await inTransaction(db, async (tx) =>
    openSession(tx, await takeChallenge(tx, challenge), request, act.at),
  );
  const account = await accountInGoodStanding(db, token, act.at);
  cookies.setChallenge(reply, '');
  await handOut(platform, cookies, { token, userId: account.id }, writing);
  return account;
}

/** The account's earlier session in this browser ends, and with it any copy of its cookie. */
async function handOut(
  { db, log }: Platform,
  cookies: SessionCookies,
  { token, userId }: { token: string; userId: string },
  { request, reply }: Writing,
): Promise<void> {
  const earlier = cookies.read(request);
  if (earlier)
    await db.deleteFrom('sessions').where('token', '=', earlier).where('userId', '=', userId).execute();
  cookies.set(reply, token);
  log.info({ call: request.routeOptions.schema?.operationId, user: userId }, 'Signed in');
}

async function accountInGoodStanding(db: Database, token: string, now: Date): Promise<Account> {
  await refuseSuspended(db, token);
  const account = await findAccount(db, 'token', token, now);
  if (!account) throw signInNeeded();
  return account;
}
