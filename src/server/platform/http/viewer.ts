import type { FastifyRequest } from 'fastify';
import type { Access } from '#contract/call.ts';
import type { Audience } from '#contract/choices.ts';
import { Problem } from './problem.ts';

/** A signed-in person, as the database has them at this moment. */
export interface Account {
  id: string;
  sessionId: string;
  email: string;
  name: string;
  image: string | null;
  isAdmin: boolean;
  /** Null once it is past. */
  passEndsAt: string | null;
  createdAt: string;
}

/** Whom an answer is for. A shared page has an audience and no account. */
export interface Viewer {
  audience: Audience;
  account?: Account;
  /** The one article that a live gift link opens to them, for this answer alone. */
  giftedArticleId?: string;
}

export type Identify = (request: FastifyRequest) => Promise<Viewer>;

export const visitor: Viewer = { audience: 'visitor' };

export function viewerOf(account: Account): Viewer {
  return { audience: account.isAdmin || account.passEndsAt ? 'passHolder' : 'member', account };
}

export function signInNeeded(): Problem {
  return new Problem(401, 'Please sign in to do this.');
}

export function passNeeded(): Problem {
  return new Problem(403, 'This needs a running pass.', { code: 'needs-pass' });
}

export function checkAccess({ audience, account }: Viewer, access: Access): void {
  if (access === 'anyone' || (access === 'passHolder' && audience === 'passHolder')) return;
  if (!account) throw signInNeeded();
  if (access === 'passHolder') throw passNeeded();
  if (access === 'admin' && !account.isAdmin)
    throw new Problem(403, 'Only an admin may do this, and your account does not have that role.', {
      code: 'needs-role',
    });
}
