import { z } from 'zod';
import type { Calls } from '../call.ts';
import { emailParams, instant, modified, optionalText, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import type { Plan } from '../plans.ts';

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
}) satisfies z.ZodType<Plan>;

const packagePrice = z.object(
  {
    price: z.number({ error: 'price must be a number' }).optional(),
    period: requiredText('period', limits.name)
      .optional()
      .describe("A plan's value. It decides over the price."),
  },
  { error: 'packagePrice must hold the price or the period of a plan' },
);
export type PackagePrice = z.output<typeof packagePrice>;

export const passCalls = {
  'POST /create-payment-intent': {
    summary: 'Start a payment for a plan, at the price that the server knows',
    access: 'member',
    creates: true,
    body: z.object({
      packagePrice,
      from: optionalText('from', limits.address)
        .optional()
        .describe("The path that the reader came from. If it is an article's, the purchase counts for it."),
    }),
    answer: z.object({
      clientSecret: z.string(),
      amount: z.number(),
      currency: z.string(),
      plan: plan.describe('As this payment sells it.'),
    }),
  },
  'PATCH /userSubscriptionInfo/:email': {
    summary: "Ask the gateway about a user's open payments; 402 unless the newest has succeeded",
    access: 'member',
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
      card: requiredText('Card number', 40),
    }),
    answer: z.object({ id: z.string(), status: z.string() }),
  },
} as const satisfies Calls;
