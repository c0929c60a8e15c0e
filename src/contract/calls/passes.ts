import { z } from 'zod';
import type { Calls } from '../call.ts';
import { emailParams, inserted, instant, modified, optionalText, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { codeField } from '../offer-fields.ts';
import { type Plan, renewals } from '../plans.ts';

export const plan = z.object({
  value: z.string(),
  label: z.string(),
  tier: z.string(),
  price: z.number(),
  amount: z.number().describe("In the currency's minor unit."),
  currency: z.string(),
  period: z.string(),
  minutes: z.number(),
  features: z.array(z.string()),
  button: z.string(),
  renews: z.enum(renewals).optional().describe('Such a plan is subscribed to, and is not sold as a pass.'),
  trialDays: z.number().optional(),
  domain: z.string().optional().describe('It is kept for verified addresses at this mail domain.'),
}) satisfies z.ZodType<Plan>;

export const passState = z.enum(['upcoming', 'running', 'ended', 'withdrawn']);

const packagePrice = z.object(
  {
    price: z.number({ error: () => t('price must be a number') }).optional(),
    period: requiredText('period', limits.name)
      .optional()
      .describe("A plan's value. It decides over the price."),
  },
  { error: () => t('packagePrice must hold the price or the period of a plan') },
);
export type PackagePrice = z.output<typeof packagePrice>;

export const from = optionalText('from', limits.address)
  .optional()
  .describe("The path that the reader came from. If it is an article's, the purchase counts for it.");

export const editionId = optionalText('editionId', limits.name)
  .optional()
  .describe('The edition whose link brought the reader. The purchase adds one to its sales.');

const checkout = z.object({
  plan: requiredText('plan', limits.name).describe("A plan's value."),
  from,
  code: codeField.optional(),
  paymentId: requiredText('paymentId', limits.name)
    .optional()
    .describe('The payment that the page has shown so far.'),
  isPaying: z
    .boolean({ error: () => t('isPaying must be true or false') })
    .optional()
    .describe("A card is about to be charged, so the caller's other unpaid payments are canceled."),
});
export type CheckoutRequest = z.output<typeof checkout>;

const checkoutPayment = plan.pick({ minutes: true, amount: true, currency: true }).extend({
  _id: z.string(),
  state: z.enum(['unpaid', 'processing', 'succeeded', 'refunded', 'disputed']),
  plan: z.string().describe("The plan's value."),
  planLabel: z.string(),
  clientSecret: z.string().nullable().describe('Null unless it is unpaid.'),
  transactionId: z.string().nullable().describe('Null while it is unpaid.'),
  pass: z.object({ state: passState, endsAt: instant }).nullable(),
});
export type CheckoutPayment = z.output<typeof checkoutPayment>;

export const passCalls = {
  'POST /create-payment-intent': {
    summary: 'Start a payment for a plan, at the price that the server knows',
    access: 'account.use',
    creates: true,
    body: z.object({ packagePrice, from, editionId, code: codeField.optional() }),
    answer: inserted.extend({
      clientSecret: z.string(),
      amount: z.number(),
      currency: z.string(),
      plan: plan.describe('As this payment sells it.'),
    }),
  },
  'PATCH /myCheckout': {
    summary:
      "Ask the gateway about the caller's open payments, and name the one that a payment page must show",
    access: 'account.use',
    body: checkout,
    answer: z.object({
      payment: checkoutPayment
        .nullable()
        .describe('One that was made or is processing comes before an unpaid one. If it is null, start one.'),
    }),
  },
  'PATCH /userSubscriptionInfo/:email': {
    summary: "Ask the gateway about a user's open payments; 402 unless the newest has succeeded",
    access: 'account.use',
    params: emailParams,
    answer: modified.extend({ subscriptionPeriod: instant.nullable() }),
  },
} as const satisfies Calls;

export const testGatewayCalls = {
  'POST /test-payments/confirm': {
    summary: 'Pay with a test card; exists only with the test gateway. A declined card is 402',
    access: 'anyone',
    body: z.object({
      clientSecret: requiredText('clientSecret', 200),
      card: requiredText(msg('Card number'), 40),
    }),
    answer: z.object({ id: z.string(), status: z.string() }),
  },
} as const satisfies Calls;
