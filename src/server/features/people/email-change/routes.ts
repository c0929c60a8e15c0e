import type { emailChangeCalls } from '#contract/calls/email-change.ts';
import { passwordTries } from '#server/features/people/accounts/password-tries.ts';
import type { SessionCookies } from '#server/features/people/accounts/session-cookies.ts';
import { needsSignIn } from '#server/features/people/security/prove-owner.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Identify } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { hashOfToken } from '#server/platform/tokens.ts';
import { confirmChange } from './confirm-change.ts';
import { needsNewPassword, requestChange } from './request-change.ts';
import { dropChange, findChange } from './waiting-change.ts';

export function emailChangeRoutes(
  platform: Platform,
  { cookies, identify }: { cookies: SessionCookies; identify: Identify },
): Handlers<typeof emailChangeCalls> {
  const { db } = platform;
  const tries = passwordTries(platform, cookies);
  return {
    'GET /me/email': async ({ account, now }) => ({
      email: account.email,
      pendingEmail: (await findChange(db, 'userId', account.id, now))?.email ?? null,
      needsNewPassword: await needsNewPassword(db, account.id),
      needsSignIn: await needsSignIn(db, account, now),
    }),

    async 'POST /me/email'({ account, body, ...writing }) {
      const addresses = await requestChange(platform, account, body, writing.act);
      if (!addresses.pendingEmail) await tries.trust(addresses.email, writing);
      return addresses;
    },

    'DELETE /me/email': async ({ account }) => ({
      deletedCount: Number(await dropChange(db, 'userId', account.id)),
    }),

    async 'GET /auth/confirm-email'({ query, viewer, now }) {
      const change = await findChange(db, 'tokenHash', hashOfToken(query.token), now);
      return {
        email: change?.email ?? null,
        isOwn: change !== undefined && change.userId === viewer.account?.id,
      };
    },

    async 'POST /auth/confirm-email'({ body, ...writing }) {
      cookies.refuseOtherSites(writing.request);
      const { account } = await identify(writing.request);
      // The mark of a known browser follows from the address.
      await tries.trust(await confirmChange(platform, account, body, writing.act.at), writing);
      return { success: true };
    },
  };
}
