import { t } from '#contract/messages.ts';
import { instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { hashOfToken, newToken } from '#server/platform/tokens.ts';

export const challengeLifetimeMs = 10 * minute;

export async function hasSecondFactor(db: Database, userId: string): Promise<boolean> {
  const factor = await db
    .selectFrom('secondFactors')
    .select('userId')
    .where('userId', '=', userId)
    .where('enabledAt', 'is not', null)
    .executeTakeFirst();
  return factor !== undefined;
}

/** For an account with a second factor: a token that stands for the first one until the code arrives. */
export async function challengeIfGuarded(
  db: Database,
  userId: string,
  now: Date,
): Promise<string | undefined> {
  if (!(await hasSecondFactor(db, userId))) return undefined;
  const challenge = newToken();
  await db
    .insertInto('codeChallenges')
    .values({ hash: hashOfToken(challenge), userId, expiresAt: instantAfter(now, challengeLifetimeMs) })
    .execute();
  return challenge;
}

export async function challengedUser(db: Database, challenge: string, now: Date): Promise<string> {
  const open = await db
    .selectFrom('codeChallenges')
    .select('userId')
    .where('hash', '=', hashOfToken(challenge))
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirstOrThrow(challengeOver);
  return open.userId;
}

/** A challenge earns one session. Gives its user's id. */
export async function takeChallenge(tx: Database, challenge: string): Promise<string> {
  const taken = await tx
    .deleteFrom('codeChallenges')
    .where('hash', '=', hashOfToken(challenge))
    .returning('userId')
    .executeTakeFirstOrThrow(challengeOver);
  return taken.userId;
}

function challengeOver(): Problem {
  return new Problem(401, t('This sign-in has run out. Please sign in again.'), {
    code: 'challenge-expired',
  });
}
