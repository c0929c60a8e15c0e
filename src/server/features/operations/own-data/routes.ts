import { Readable } from 'node:stream';
import type { ownDataCalls } from '#contract/calls/own-data.ts';
import { msg } from '#contract/messages.ts';
import { endUnadopted } from '#server/features/billing/adoption/end-unadopted.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { endSubscriptionsOf } from '#server/features/billing/subscriptions/end-subscription.ts';
import type { SessionCookies } from '#server/features/people/accounts/session-cookies.ts';
import { proveOwner } from '#server/features/people/security/prove-owner.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { deleteAccount } from './delete-account.ts';
import { gatherData } from './gather-data.ts';
import { readHoldings } from './holdings.ts';

const downloads: RateLimit = {
  name: 'downloads-of-your-data',
  refusal: msg('Too many downloads of your data'),
  most: 10,
  minutes: 60,
};

export function ownDataRoutes(
  platform: Platform,
  cookies: SessionCookies,
  gateway: PaymentGateway | undefined,
): Handlers<typeof ownDataCalls> {
  const { db, rateLimiter } = platform;
  return {
    'GET /me/holdings': ({ account, now }) => readHoldings(db, account, now),

    async 'POST /me/data'({ account, body, act }) {
      await proveOwner(platform, account, body);
      await rateLimiter.spend(downloads, account.id);
      return Readable.from(gatherData(platform, account.id, act.at), { objectMode: false });
    },

    async 'POST /me/deletion'({ account, body, act, reply }) {
      await proveOwner(platform, account, body);
      // The last admin is about to be refused, and must not lose a subscription on the way.
      const { isLastAdmin } = await readHoldings(db, account, act.at);
      if (!isLastAdmin) {
        await endSubscriptionsOf(platform, gateway, account.id, act);
        await endUnadopted(db, gateway, account.id);
      }
      await deleteAccount(platform, account.id, act.at, { keepsName: body.keepsName });
      cookies.clear(reply);
      return { success: true };
    },
  };
}
