import type { giftCalls } from '#contract/calls/gifts.ts';
import { requireLive } from '#server/features/newsroom/articles/read-articles.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { allowanceOf } from './allowance.ts';
import { findLiveGift } from './gift-rows.ts';
import { giveArticle } from './give-article.ts';
import { describeGift, listGifts, openGift } from './read-gifts.ts';

export function giftRoutes(platform: Platform): Handlers<typeof giftCalls> {
  const { db } = platform;
  return {
    async 'GET /approvedArticles/:id/myGift'({ params, account, now }) {
      await requireLive(db, params.id);
      const row = await findLiveGift(db, account.id, params.id, now);
      return {
        gift: row ? await describeGift(platform, row, now) : null,
        allowance: await allowanceOf(db, account.id, now),
      };
    },

    async 'PUT /approvedArticles/:id/myGift'({ params, account, act }) {
      const row = await giveArticle(db, account.id, params.id, act.at);
      return {
        gift: await describeGift(platform, row, act.at),
        allowance: await allowanceOf(db, account.id, act.at),
      };
    },

    'GET /myGifts': ({ account, query, now }) => listGifts(platform, account.id, query, now),

    'GET /myGifts/allowance': ({ account, now }) => allowanceOf(db, account.id, now),

    'GET /gifts/:token': ({ params, viewer, now }) => openGift(platform, params.token, viewer, now),
  };
}
