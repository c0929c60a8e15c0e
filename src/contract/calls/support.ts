import { z } from 'zod';
import type { Calls } from '../call.ts';
import { asSeen, idParams, paging, optionalText, versioned } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { payment } from './payments.ts';
import { startedSubscription } from './subscriptions.ts';

const mostSuggestions = 4;
const amountsRule = { error: (): string => t('Suggested amounts must be numbers, like 5 or 7.50') };

export const supportSettings = z.object({
  isOn: z.boolean({ error: () => t('isOn must be true or false') }),
  appeal: optionalText(msg('Appeal'), limits.standfirst).describe('If it is empty, a standard one is shown.'),
  prices: z
    .array(z.number(amountsRule), amountsRule)
    .max(mostSuggestions, {
      error: () => t('Suggest at most {most} amounts', { most: mostSuggestions }),
    })
    .describe("The suggested amounts, in major units of the plans' currency."),
});
export type SupportSettings = z.output<typeof supportSettings>;

const storedSettings = supportSettings.extend(versioned.shape);

const pledge = z.object({
  price: z
    .number({ error: () => t('Amount must be a number, like 4.50') })
    .describe("In major units of the plans' currency."),
  renews: z
    .literal('month', { error: () => t('renews must be month, or be left out') })
    .optional()
    .describe('Without it, the support is given once.'),
  from: optionalText('from', limits.address)
    .optional()
    .describe("The path that the reader came from. If it is an article's, the support counts for it."),
});
export type Pledge = z.output<typeof pledge>;

const contribution = z.object({
  _id: z.string(),
  state: z.enum(['unpaid', 'processing', 'succeeded', 'canceled', 'refunded', 'disputed']),
  amount: z.number().describe("In the currency's minor unit."),
  currency: z.string(),
  clientSecret: z.string().nullable().describe('Null unless it is unpaid.'),
});
export type Contribution = z.output<typeof contribution>;

export const supportCalls = {
  'GET /support/settings': {
    summary: 'Whether and how the paper asks for support',
    access: 'money.manage',
    answer: storedSettings,
  },
  'PUT /support/settings': {
    summary: 'Switch support on or off. Monthly support that has begun goes on',
    access: 'money.manage',
    body: supportSettings.extend(asSeen.shape),
    answer: storedSettings,
  },
  'POST /support': {
    summary:
      'Start to support the paper, which opens no article. A single payment always answers a clientSecret',
    access: 'account.use',
    creates: true,
    body: pledge,
    answer: startedSubscription,
  },
  'GET /mySupport': {
    summary: 'What the caller has given, newest first',
    access: 'account.use',
    query: paging,
    answer: payment,
    paged: true,
  },
  'PATCH /mySupport/:id': {
    summary: "Ask the gateway about one of the caller's single contributions",
    access: 'account.use',
    params: idParams,
    answer: contribution,
  },
} as const satisfies Calls;
