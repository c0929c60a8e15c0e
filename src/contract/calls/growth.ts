import { z } from 'zod';
import type { Calls } from '../call.ts';

const sums = z.array(
  z.object({ amount: z.int().describe("In the currency's minor unit."), currency: z.string() }),
);

const subscriberMonth = z.object({
  month: z.string().describe('YYYY-MM'),
  new: z.number().describe('Subscriptions that were first paid for. A trial counts once it is.'),
  movedIn: z.number().describe('Paid subscriptions that were adopted from another site.'),
  lost: z.number().describe('Paid subscriptions that ended.'),
  subscribers: z.number().describe("At the month's end, or now."),
  supporters: z.number().describe('Those who give monthly support then. They are in no other count.'),
  recurring: sums.describe(
    'What subscribers and supporters pay for a month, after discounts and without tax.',
  ),
});
export type SubscriberMonth = z.output<typeof subscriberMonth>;

const leadingStory = z.object({
  _id: z.string(),
  articleTitle: z.string(),
  path: z.string().nullable().describe('Null unless it is live.'),
  isPremium: z.boolean(),
  signUps: z.number(),
  sales: z.number().describe('Single payments and first payments of subscriptions, unless they were undone.'),
  revenue: sums.describe('Net and without tax, with the renewals of its subscriptions.'),
});
export type LeadingStory = z.output<typeof leadingStory>;

export const growthCalls = {
  'GET /revenue/subscribers': {
    summary:
      'Subscribers and monthly recurring revenue in the last 12 months, newest first, back to the first that had any',
    access: 'money.manage',
    answer: z.array(subscriberMonth),
  },
  'GET /revenue/stories': {
    summary: 'The 25 stories that led to the most sales and sign-ups in the last 12 months',
    access: 'money.manage',
    answer: z.array(leadingStory),
  },
} as const satisfies Calls;
