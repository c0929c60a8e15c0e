import type { supportCalls } from '#contract/calls/support.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { claims, payments } from '#server/features/billing/passes/routes.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { giveSupport } from './give-support.ts';
import { checkContribution, listSupport } from './read-support.ts';
import { editSupportSettings, readSupportSettings } from './support-settings.ts';

export function supportRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof supportCalls> {
  const { db, rateLimiter } = platform;
  return {
    'GET /support/settings': () => readSupportSettings(db),

    'PUT /support/settings': ({ body, act }) => editSupportSettings(db, body, act),

    async 'POST /support'({ body, account, act }) {
      await rateLimiter.spend(payments, account.id);
      return giveSupport(platform, gateway, account, body, act);
    },

    'GET /mySupport': ({ account, query }) => listSupport(db, account.id, query),

    async 'PATCH /mySupport/:id'({ params, account }) {
      await rateLimiter.spend(claims, account.id);
      return checkContribution(platform, gateway, account.id, params.id);
    },
  };
}
