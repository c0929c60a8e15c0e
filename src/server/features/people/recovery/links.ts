import type { LinkPurpose, LinkState } from '#contract/calls/recovery.ts';
import { t } from '#contract/messages.ts';
import { hasSecondFactor } from '#server/features/people/accounts/code-challenges.ts';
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
  emailVerified: number;
}

const lifetimesMs: Record<LinkPurpose, number> = { verify: day, reset: hour };

/** Only the token's hash is stored. */
export async function issueLink(
  db: Database,
  link: { purpose: LinkPurpose; userId: string; returnTo?: string },
  now: Date,
): Promise<{ token: string; expiresAt: string }> {
  const token = newToken();
  const expiresAt = instantAfter(now, lifetimesMs[link.purpose]);
  await db
    .insertInto('mailedLinks')
    .values({ ...link, tokenHash: hashOfToken(token), expiresAt })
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
    .select(['users.id', 'email', 'emailVerified'])
    .where('tokenHash', '=', hashOfToken(token))
    .where('purpose', '=', purpose)
    .where('expiresAt', '>', now.toISOString())
    .executeTakeFirst();
}

export async function readLinkState(db: Database, link: Link, now: Date): Promise<LinkState> {
  const owner = await ownerOfLink(db, link, now);
  const stored = await db
    .selectFrom('mailedLinks')
    .select('returnTo')
    .where('tokenHash', '=', hashOfToken(link.token))
    .executeTakeFirst();
  return {
    email: owner?.email ?? null,
    from: stored?.returnTo ?? null,
    isFactorAtRisk: owner !== undefined && (await isFactorAtRisk(db, owner)),
  };
}

export async function isFactorAtRisk(db: Database, { id, emailVerified }: LinkOwner): Promise<boolean> {
  return !emailVerified && hasSecondFactor(db, id);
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
  return new Problem(410, t('This link has been used or has expired. Please ask for a new one.'));
}

/** A link stays a day past its end, so that the one who asks again keeps their way back. */
export async function forgetExpiredLinks(db: Database, now: Date): Promise<void> {
  await db.deleteFrom('mailedLinks').where('expiresAt', '<=', instantAfter(now, -day)).execute();
}
