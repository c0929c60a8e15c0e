import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, inserted, instant, modified, paging, requiredText, wholeNumber } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { codeField, domainField, trialDaysField } from '../offer-fields.ts';

const duration = z.enum(['once', 'months', 'forever'], {
  error: () => t('duration must be once, months or forever'),
});

export const offerFields = z.object({
  code: codeField.regex(/^[\p{L}\p{M}\p{N}_-]+$/u, {
    error: () => t('Code must be letters, digits and hyphens, without spaces'),
  }),
  plan: requiredText(msg('Plan'), limits.name).nullish().describe("A plan's value. Without one, any plan."),
  percentOff: wholeNumber(msg('Percent off'), 100).nullish(),
  priceOff: z
    .number({ error: () => t('Amount off must be a number, like 4.50') })
    .nullish()
    .describe("In major units of the plans' currency."),
  trialDays: trialDaysField.nullish(),
  duration: duration.default('once').describe('How long a subscription keeps the discount.'),
  months: wholeNumber(msg('Months'), 36).nullish(),
  lastDay: z.iso
    .date({ error: () => t('Last day must be a date like 2026-03-31') })
    .nullish()
    .describe("The code works to the end of this day, in the site's time zone."),
  mostUses: wholeNumber(msg('Number of uses'), 1_000_000).nullish(),
  domain: domainField.nullish(),
});
export type OfferForm = z.output<typeof offerFields>;

/** What a code gives: exactly one of the first three. */
const benefit = z.object({
  percentOff: z.number().nullable(),
  amountOff: z.number().nullable().describe("In the currency's minor unit."),
  trialDays: z.number().nullable(),
  currency: z.string(),
  duration,
  months: z.number().nullable(),
});
export type Benefit = z.output<typeof benefit>;

const listedOffer = benefit.extend({
  _id: z.string(),
  code: z.string(),
  plan: z.string().nullable(),
  lastDay: z.string().nullable(),
  mostUses: z.number().nullable(),
  domain: z.string().nullable(),
  state: z.enum(['live', 'spent', 'ended', 'withdrawn']),
  uses: z.number(),
  heldUses: z.number().describe('Held by checkouts that are under way.'),
  createdAt: instant,
});
export type ListedOffer = z.output<typeof listedOffer>;

const quote = z.object({
  amount: z.number().describe("The first charge, before any tax, in the currency's minor unit."),
  listAmount: z.number(),
  currency: z.string(),
  trialDays: z.number().nullable().describe('The free days before the first charge.'),
  offer: benefit.extend({ code: z.string() }).nullable(),
  takesCodes: z.boolean().describe('Whether the paper has a code that is neither ended nor withdrawn.'),
});
export type Quote = z.output<typeof quote>;

export const offerCalls = {
  'GET /offers': {
    summary: 'The codes and their uses, newest first',
    access: 'money.manage',
    query: paging,
    answer: listedOffer,
    paged: true,
  },
  'POST /offers': {
    summary: 'Make a code that gives one of percentOff, priceOff and trialDays',
    access: 'money.manage',
    creates: true,
    body: offerFields,
    answer: inserted,
  },
  'POST /offers/:id/withdraw': {
    summary: 'Stop a code. Whoever has used it keeps what it gave',
    access: 'money.manage',
    params: idParams,
    answer: modified,
  },
  'GET /quote': {
    summary:
      'What a plan would cost the caller. A code or plan that is not theirs to use is 400, with the cause',
    access: 'account.use',
    query: z.object({
      plan: requiredText('plan', limits.name).describe("A plan's value."),
      code: codeField.optional(),
    }),
    answer: quote,
  },
} as const satisfies Calls;
