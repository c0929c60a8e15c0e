import type { securityCalls } from '#contract/calls/security.ts';
import { admitAfterCode } from '#server/features/people/accounts/admit.ts';
import { challengedUser } from '#server/features/people/accounts/code-challenges.ts';
import type { SessionCookies } from '#server/features/people/accounts/session-cookies.ts';
import { toUser } from '#server/features/people/accounts/users.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { endOtherSessions, endOwnSession, listSessions } from './own-sessions.ts';
import { offerKey, readSecondFactor, renewRecoveryCodes, switchOff, switchOn } from './second-factor.ts';
import { spendCode } from './spend-code.ts';

export function securityRoutes(platform: Platform, cookies: SessionCookies): Handlers<typeof securityCalls> {
  const { db } = platform;
  return {
    async 'POST /auth/sign-in/code'({ body, ...writing }) {
      const { request, act } = writing;
      cookies.refuseOtherSites(request);
      const challenge = cookies.readChallenge(request);
      await spendCode(platform, await challengedUser(db, challenge, act.at), body.code);
      return { user: toUser(await admitAfterCode(platform, cookies, challenge, writing), act.at) };
    },

    'GET /secondFactor': ({ account }) => readSecondFactor(db, account),

    'POST /secondFactor': ({ account, body, act }) => offerKey(platform, account, body, act),

    'POST /secondFactor/confirm': ({ account, body, act }) => switchOn(platform, account, body.code, act),

    'POST /secondFactor/recoveryCodes': ({ account, body, act }) =>
      renewRecoveryCodes(platform, account, body, act),

    async 'POST /secondFactor/off'({ account, body, act }) {
      await switchOff(platform, account, body, act);
      return { success: true };
    },

    'GET /sessions': ({ account, query, now }) => listSessions(db, account, query, now),

    'DELETE /sessions': async ({ account }) => ({ deletedCount: await endOtherSessions(db, account) }),

    async 'DELETE /sessions/:id'({ account, params }) {
      await endOwnSession(db, account.id, params.id);
      return { deletedCount: 1 };
    },
  };
}
