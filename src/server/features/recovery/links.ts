import type { LinkPurpose } from '#contract/calls/recovery.ts';
import { day, hour, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { hashOfToken, newToken } from '#server/platform/tokens.ts';

interface Link {
  purpose: LinkPurpose;
  token: string;
}

export interface LinkOwner {
  id: string;
  email: string;
}

const lifetimesMs: Record<LinkPurpose, number> = { verify: day, reset: hour };

/** Only the token's hash is stored. */
export async function issueLink(
  db: Database,
  purpose: LinkPurpose,
  userId: string,
  now: Date,
): Promise<{ token: string; expiresAt: string }> {
  const token = newToken();
  const expiresAt = instantAfter(now, lifetimesMs[purpose]);
  await db
    .insertInto('mailedLinks')
    .values({ tokenHash: hashOfToken(token), purpose, userId, expiresAt })
    .execute();
  return { token, expiresAt };
}

export function ownerOfLink(
  db: Database,
  { purpose, token }: Link,
  now: Date,
): Promise<LinkOwner | undefined> {
  return db
    .selectFrom('mailedLinks')
    .innerJoin('users', 'users.id', 'mailedLinks.userId')
    .select(['users.id', 'email'])
    .where('tokenHash', '=', hashOfToken(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
}

/** Uses up a link and the others of its kind in one statement, so that of two uses at once one is refused. */
export async function spendLink(tx: Database, { purpose, token }: Link, userId: string): Promise<void> {
  const spent = await tx
    .deleteFrom('mailedLinks')
    .where('userId', '=', userId)
    .where('purpose', '=', purpose)
    .returning('tokenHash')
    .execute();
  if (!spent.some(({ tokenHash }) => tokenHash === hashOfToken(token))) throw linkGone();
}

export function linkGone(): Problem {
  return new Problem(410, 'This link has been used or has expired. Please ask for a new one.');
}

export async function forgetExpiredLinks(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('mailedLinks').where('expiresAt', '<=', now.toISOString()).execute();
}
