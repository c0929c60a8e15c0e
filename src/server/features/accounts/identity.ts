import { betterAuth } from 'better-auth';
import { APIError } from 'better-auth/api';
import type { FastifyRequest } from 'fastify';
import { wrongPasswordMessage } from '#contract/sign-in-failures.ts';
import { day } from '#server/platform/clock.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import type { Platform } from '#server/platform/platform.ts';
import { passwordAt } from './stored-password.ts';

export const sessionLifetimeMs = 30 * day;

export interface Identity {
  /** Checks the password, opens a session and gives its token. */
  signIn: (email: string, password: string, request: FastifyRequest) => Promise<string>;
}

/** Better Auth's own routes are not mounted: every call is in the contract and passes our checks. */
export function createIdentity({ db, secret, settings, clock, log }: Platform): Identity {
  const auth = betterAuth({
    baseURL: settings.publicUrl,
    secret,
    // The type only decides how values are stored. 'sqlite' means text times and 0/1 flags, as in both our databases.
    database: { db, type: 'sqlite' },
    user: { modelName: 'users' },
    session: { modelName: 'sessions', expiresIn: sessionLifetimeMs / 1000 },
    account: { modelName: 'credentials' },
    verification: { modelName: 'verifications' },
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: 1_000 },
    rateLimit: { enabled: false },
    telemetry: { enabled: false },
    logger: { level: 'error', log: (_level, message) => log.debug(message) },
    advanced: {
      cookiePrefix: 'broadsheet',
      database: { generateId: newId },
      ipAddress: { disableIpTracking: true },
    },
    databaseHooks: {
      session: {
        create: {
          before(session) {
            const now = clock.now();
            const expiresAt = new Date(now.getTime() + sessionLifetimeMs);
            return Promise.resolve({ data: { ...session, createdAt: now, updatedAt: now, expiresAt } });
          },
        },
      },
    },
  });

  return {
    async signIn(email, password, request) {
      const headers = new Headers({ 'user-agent': request.headers['user-agent']?.slice(0, 300) ?? '' });
      const checked = await passwordAt(db, email);
      try {
        const { token } = await auth.api.signInEmail({ body: { email, password }, headers });
        // Checking is slow, and a reset that came meanwhile found no session to end.
        if ((await passwordAt(db, email))?.password === checked?.password) return token;
        await db.deleteFrom('sessions').where('token', '=', token).execute();
      } catch (error) {
        if (!(error instanceof APIError) || error.statusCode >= 500) throw error;
      }
      if (checked) log.info({ user: checked.userId }, 'Wrong password');
      throw new Problem(401, wrongPasswordMessage, { code: 'invalid-credential' });
    },
  };
}
