import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, instant, paging, storableText } from '../fields.ts';
import { giftsPerMonth } from '../gifts.ts';
import { articleDetails } from './articles.ts';

const giftState = z
  .enum(['live', 'expired', 'withdrawn', 'unpublished'])
  .describe('`withdrawn`: the giver is suspended, or the pass that gave it was refunded or taken back.');
export type GiftState = z.output<typeof giftState>;

const gift = z.object({
  _id: z.string(),
  path: z.string().describe('The link on this site. Whoever has it can read the article.'),
  state: giftState,
  createdAt: instant,
  expiresAt: instant,
  article: z.object({ title: z.string(), path: z.string() }).nullable().describe('Null unless it is live.'),
});
export type Gift = z.output<typeof gift>;

const allowance = z.object({
  limit: z.number(),
  left: z.number(),
  renewsAt: instant.describe("The start of next month in the site's time zone."),
});
export type Allowance = z.output<typeof allowance>;

const openedGift = z.object({
  state: giftState,
  expiresAt: instant,
  article: articleDetails.nullable().describe('Whole while the link is live; null when unpublished.'),
});
export type OpenedGift = z.output<typeof openedGift>;

export const giftCalls = {
  'GET /approvedArticles/:id/myGift': {
    summary: "The caller's live gift link to an article, if there is one",
    access: 'account.use',
    params: idParams,
    answer: z.object({ gift: gift.nullable(), allowance }),
  },
  'PUT /approvedArticles/:id/myGift': {
    summary: `Make a gift link to a premium article, or get the live one again. 409 after ${giftsPerMonth} in a month`,
    access: 'premium.give',
    params: idParams,
    answer: z.object({ gift, allowance }),
  },
  'GET /myGifts': {
    summary: "The caller's gift links, newest first",
    access: 'account.use',
    query: paging,
    answer: gift,
    paged: true,
  },
  'GET /myGifts/allowance': {
    summary: "How many of this month's gift links the caller has left",
    access: 'account.use',
    answer: allowance,
  },
  'GET /gifts/:token': {
    summary: 'What a gift link opens, or why it no longer does',
    access: 'anyone',
    params: z.object({ token: z.string().overwrite(storableText) }),
    answer: openedGift,
  },
} as const satisfies Calls;
