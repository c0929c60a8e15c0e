import { msg, t } from '#contract/messages.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { verifyPassword } from './hashing.ts';

const guesses: RateLimit = {
  name: 'tries-at-your-password',
  refusal: msg('Too many tries at your password'),
  most: 10,
  minutes: 15,
};

export function passwordOf(
  db: Database,
  userId: string,
): Promise<{ password: string | null; updatedAt: string } | undefined> {
  return db
    .selectFrom('credentials')
    .select(['password', 'updatedAt'])
    .where('userId', '=', userId)
    .where('providerId', '=', 'credential')
    .executeTakeFirst();
}

export function passwordAt(
  db: Database,
  email: string,
): Promise<{ userId: string; password: string | null } | undefined> {
  return db
    .selectFrom('credentials')
    .innerJoin('users', 'users.id', 'credentials.userId')
    .select(['userId', 'password'])
    .where('email', '=', email)
    .where('providerId', '=', 'credential')
    .executeTakeFirst();
}

export async function hasPassword(db: Database, userId: string): Promise<boolean> {
  return Boolean((await passwordOf(db, userId))?.password);
}

/** Gives the hash that `password` matched, or refuses it as a fault of `field`. `chosenHash` is of one that is not stored yet. */
export async function provePassword(
  { db, rateLimiter }: Platform,
  userId: string,
  password: string,
  field: string,
  chosenHash?: string | null,
): Promise<string> {
  await rateLimiter.spend(guesses, userId);
  const hash = chosenHash ?? (await passwordOf(db, userId))?.password;
  if (!hash || !(await verifyPassword({ hash, password }))) {
    throw invalidField(field, t('This is not the password of the account'));
  }
  await rateLimiter.forgive(guesses, userId);
  return hash;
}
