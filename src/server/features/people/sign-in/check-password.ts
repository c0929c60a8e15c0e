import type { FastifyRequest } from 'fastify';
import { t } from '#contract/messages.ts';
import { wrongPasswordMessage } from '#contract/sign-in-failures.ts';
import { hashPassword, verifyPassword } from '#server/features/people/accounts/hashing.ts';
import { openSession } from '#server/features/people/accounts/sessions.ts';
import { passwordAt } from '#server/features/people/accounts/stored-password.ts';
import { Problem } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';

/** No password can be longer, and a long one is slow to normalise. */
const longestPassword = 1000;

/** Checks the password, opens a session and gives its token. */
export async function signInByPassword(
  { db, clock, log }: Platform,
  { email, password }: { email: string; password: string },
  request: FastifyRequest,
): Promise<string> {
  const checked = await passwordAt(db, email);
  if ((await matches(password, checked?.password)) && checked) {
    const token = await openSession(db, checked.userId, request, clock.now());
    // Checking is slow, and a reset that came meanwhile found no session to end.
    if ((await passwordAt(db, email))?.password === checked.password) return token;
    await db.deleteFrom('sessions').where('token', '=', token).execute();
  }
  if (checked) log.info({ user: checked.userId }, 'Wrong password');
  throw new Problem(401, t(wrongPasswordMessage), { code: 'invalid-credential' });
}

/** Takes as long without a hash, so that the wait does not tell who has an account. */
async function matches(password: string, hash: string | null | undefined): Promise<boolean> {
  if (password.length > longestPassword) return false;
  if (hash) return verifyPassword({ hash, password });
  await hashPassword(password);
  return false;
}
