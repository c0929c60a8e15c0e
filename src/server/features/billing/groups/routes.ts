import type { groupCalls } from '#contract/calls/groups.ts';
import { t } from '#contract/messages.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { gatewayGone } from '#server/features/billing/subscriptions/end-subscription.ts';
import { subscriptionChanges } from '#server/features/billing/subscriptions/routes.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { buySeats, resizeGroup } from './buy-seats.ts';
import { freeSeat } from './free-seats.ts';
import { chooseGroupPlans, readGroupPlans } from './group-plans.ts';
import { invite, turnLinkOff, turnLinkOn } from './invite.ts';
import { readOwnGroup, seatsHeldBy } from './read-groups.ts';
import { readInvitation, takeSeat } from './take-seat.ts';

export function groupRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof groupCalls> {
  const { db, rateLimiter } = platform;
  return {
    'GET /groupPlans': () => readGroupPlans(db),

    'PUT /groupPlans': ({ body, act }) => chooseGroupPlans(db, body.plans, act),

    async 'POST /group'({ account, body, act }) {
      if (!gateway) throw conflict(t('Subscriptions are not on sale yet.'), 'not-on-sale');
      await rateLimiter.spend(subscriptionChanges, account.id);
      return buySeats(platform, gateway, account, body, act);
    },

    'GET /group': async ({ account, now }) => ({ group: await readOwnGroup(platform, account.id, now) }),

    async 'PATCH /group'({ account, body, act }) {
      if (!gateway) throw gatewayGone();
      await rateLimiter.spend(subscriptionChanges, account.id);
      return { modifiedCount: Number(await resizeGroup(platform, gateway, account.id, body.seats, act)) };
    },

    'PUT /group/link': async ({ account }) => ({ path: await turnLinkOn(platform, account.id) }),

    'DELETE /group/link': async ({ account }) => ({ deletedCount: await turnLinkOff(db, account.id) }),

    'POST /seats': ({ account, body, act }) => invite(platform, account, body.emails, act),

    async 'DELETE /seats/:id'({ account, params, act }) {
      await freeSeat(db, params.id, account.id, act);
      return { deletedCount: 1 };
    },

    'GET /mySeats': ({ account, now }) => seatsHeldBy(db, account.id, now),

    'GET /invitations/:token': ({ params, viewer, now }) =>
      readInvitation(platform, params.token, viewer.account?.id, now),

    async 'PUT /invitations/:token'({ account, params, act }) {
      return { modifiedCount: Number(await takeSeat(platform, params.token, account.id, act)) };
    },
  };
}
