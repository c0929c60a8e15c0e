import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, inserted, instant, modified, requiredText } from '../fields.ts';
import { limits } from '../limits.ts';
import { msg, t } from '../messages.ts';
import { codeField } from '../offer-fields.ts';
import { renewals } from '../plans.ts';
import { purposes, subscriptionStatuses } from '../subscriptions.ts';
import { editionId, from } from './passes.ts';

const ofPurpose = z.object({
  purpose: z.enum(purposes, { error: () => t('purpose must be plan, support or group') }).default('plan'),
});
export const rhythm = z
  .union([z.enum(renewals), z.templateLiteral(['P', z.int(), z.enum(['D', 'W', 'M', 'Y'])])])
  .describe('An adopted subscription may have another interval, as an ISO 8601 duration such as `P3M`.');

export const billedFor = z
  .array(z.enum(purposes))
  .describe('Their subscriptions that have not been canceled.');
const planValue = requiredText('plan', limits.name).describe('The value of a plan that renews.');

const subscription = z.object({
  _id: z.string(),
  status: z.enum(subscriptionStatuses).describe("Stripe's words, and `open` until the checkout ends."),
  purpose: z.enum(purposes),
  plan: z.string(),
  planLabel: z.string(),
  amount: z.number().describe("The list price of one unit for one period, in the currency's minor unit."),
  quantity: z.number(),
  currency: z.string(),
  renews: rhythm,
  gateway: z.string(),
  startedAt: instant.nullable(),
  trialEndsAt: instant.nullable(),
  paidUntil: instant.nullable(),
  graceEndsAt: instant.nullable().describe('Set while a renewal has failed.'),
  renewsAt: instant.nullable(),
  endsAt: instant.nullable().describe('Set when it will not renew.'),
  nextPlanLabel: z.string().nullable().describe('The monthly plan that follows the paid year.'),
  nextAmount: z.number().nullable().describe('Its list price.'),
});
export type Subscription = z.output<typeof subscription>;

const ownSubscription = z.union([
  subscription,
  z.object({ status: z.literal('none'), renewsAt: z.null(), endsAt: z.null() }),
]);
export type OwnSubscription = z.output<typeof ownSubscription>;

/** What every call that starts a subscription answers. */
export const startedSubscription = inserted.extend({
  url: z.string().optional().describe('With Stripe: its Checkout page.'),
  clientSecret: z.string().optional().describe('With the test gateway: for `POST /test-payments/confirm`.'),
});
export type StartedSubscription = z.output<typeof startedSubscription>;

const subscriptionRequest = z.object({ plan: planValue, from, editionId, code: codeField.optional() });
export type SubscriptionRequest = z.output<typeof subscriptionRequest>;

export const subscriptionCalls = {
  'POST /subscription': {
    summary: 'Start the checkout of a plan that renews, or go on with it. 409 for somebody who is subscribed',
    access: 'account.use',
    creates: true,
    body: subscriptionRequest,
    answer: startedSubscription,
  },
  'GET /subscription': {
    summary: "The caller's subscription, or else the last that they had",
    access: 'account.use',
    query: ofPurpose,
    answer: ownSubscription,
  },
  'DELETE /subscription': {
    summary: 'End it at the close of the paid period, or at once if its renewal is unpaid',
    access: 'account.use',
    query: ofPurpose,
    answer: ownSubscription,
  },
  'PATCH /subscription': {
    summary:
      'Let it renew again. With a plan, also move to that and pay the difference: at once, or from yearly to monthly when the year ends',
    access: 'account.use',
    body: ofPurpose.extend({ plan: planValue.optional() }),
    answer: ownSubscription,
  },
  'GET /subscription/nextPayment': {
    summary: 'Ask the gateway what the next renewal will charge, after any discount and credit, and with tax',
    access: 'account.use',
    query: ofPurpose,
    answer: z.object({
      amount: z.number().nullable().describe('Null unless it is paid up, and renews on its present plan.'),
    }),
  },
  'DELETE /users/:id/subscription': {
    summary: "Cancel a reader's subscription, as they could themselves",
    access: 'money.manage',
    params: idParams,
    query: ofPurpose,
    answer: modified,
  },
  'POST /subscription/check': {
    summary: 'Ask the gateway about it now, as after a checkout',
    access: 'account.use',
    body: ofPurpose.prefault({}),
    answer: ownSubscription,
  },
  'POST /subscription/portal': {
    summary: "A link to Stripe's portal, for the card and the invoices. 409 with the test gateway",
    access: 'account.use',
    body: ofPurpose.prefault({}),
    answer: z.object({ url: z.string() }),
  },
} as const satisfies Calls;

export const testCardCalls = {
  'PUT /test-payments/card': {
    summary:
      "Change a subscription's card; exists only with the test gateway. 4000000000000341 fails to renew",
    access: 'account.use',
    body: ofPurpose.extend({ card: requiredText(msg('Card number'), 40) }),
    answer: ownSubscription,
  },
} as const satisfies Calls;
