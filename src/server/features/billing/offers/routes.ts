import type { offerCalls } from '#contract/calls/offers.ts';
import { msg, t } from '#contract/messages.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { clientOf } from '#server/platform/http/client.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { crowd, type RateLimit } from '#server/platform/http/rate-limits.ts';
import type { Platform } from '#server/platform/platform.ts';
import { addOffer, withdrawOffer } from './edit-offers.ts';
import { listOffers, takesCodes } from './read-offers.ts';
import { strikeDeal } from './strike-deal.ts';

const triesOfReader: RateLimit = {
  name: 'codes-tried',
  refusal: msg('Too many codes tried'),
  most: 60,
  minutes: 10,
};
const triesOfNetwork: RateLimit = { ...triesOfReader, name: 'codes-tried-by-visitors', most: crowd };

export function offerRoutes({ db, rateLimiter }: Platform): Handlers<typeof offerCalls> {
  return {
    'GET /offers': ({ query, now }) => listOffers(db, query, now),

    'POST /offers': ({ body, act }) => addOffer(db, body, act),

    async 'POST /offers/:id/withdraw'({ params, act }) {
      return { modifiedCount: Number(await withdrawOffer(db, params.id, act)) };
    },

    async 'POST /quote'({ body, act: { actorId, at: now }, request }) {
      const userId = actorId ?? undefined;
      if (body.code)
        await rateLimiter.spend(userId ? triesOfReader : triesOfNetwork, userId ?? clientOf(request));
      const plan = (await readSettings(db)).plans.find(({ value }) => value === body.plan);
      if (!plan) throw invalidField('plan', t('This plan is no longer on sale.'));
      const deal = await strikeDeal(db, { plan, code: body.code, userId }, now);
      return { ...deal, listAmount: plan.amount, currency: plan.currency, takesCodes: await takesCodes(db, now) };
    },
  };
}
