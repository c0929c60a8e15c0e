import { z } from 'zod';
import type { Calls } from '../call.ts';
import { idParams, inserted, instant, modified, paging } from '../fields.ts';
import { t } from '../messages.ts';
import { purposes } from '../subscriptions.ts';
import { passState } from './passes.ts';
import { passLength } from './plans.ts';

const minorUnits = z.number().describe("In the currency's minor unit.");
const paymentStatus = z.enum(['open', 'succeeded', 'canceled', 'refunded', 'disputed'], {
  error: () => t('status must be open, succeeded, canceled, refunded or disputed'),
});

export const payment = z.object({
  _id: z.string(),
  status: paymentStatus.describe('A payment refunded in part stays succeeded.'),
  planLabel: z.string().describe("The plan's name when it was sold."),
  purpose: z.enum(purposes),
  minutes: z.number(),
  amount: minorUnits,
  refundedAmount: minorUnits,
  currency: z.string(),
  gateway: z.string(),
  transactionId: z.string(),
  at: instant.describe('When it was paid, or else begun.'),
  readerName: z.string().nullable().describe('Null once the account is gone.'),
  readerEmail: z.string().nullable(),
  periodStartsAt: instant.nullable().describe("Null unless it paid a subscription's invoice."),
  periodEndsAt: instant.nullable(),
  taxAmount: minorUnits,
});
export type Payment = z.output<typeof payment>;

const heldPass = z.object({
  _id: z.string(),
  state: passState,
  startsAt: instant,
  endsAt: instant,
  payment: payment
    .pick({ _id: true, status: true, planLabel: true, amount: true, currency: true })
    .nullable()
    .describe('Null for a complimentary pass.'),
});
export type HeldPass = z.output<typeof heldPass>;

const takings = z.object({
  currency: z.string(),
  payments: z.number(),
  gross: minorUnits,
  refunded: minorUnits,
  disputed: minorUnits,
  tax: minorUnits.optional().describe('In what was kept, in minor units. Absent where there is none.'),
  net: minorUnits.describe(
    "Less refunds, disputes and tax, in minor units. The gateway's fees are not known.",
  ),
});
export type Takings = z.output<typeof takings>;

export const paymentCalls = {
  'GET /myPasses': {
    summary: "The caller's passes, newest first",
    access: 'account.use',
    query: paging,
    answer: heldPass,
    paged: true,
  },
  'GET /receipts/:id': {
    summary: 'A payment that was made, for its payer or an admin',
    access: 'receipts.read',
    params: idParams,
    answer: payment,
  },
  'GET /payments': {
    summary: 'Payments, newest first. Without a status, all in which money was taken',
    access: 'money.manage',
    query: paging.extend({ status: paymentStatus.optional() }),
    answer: payment,
    paged: true,
  },
  'GET /revenue': {
    summary: "Takings by currency: in all, and in each of the last 12 months of the site's time zone",
    access: 'money.manage',
    answer: z.object({
      totals: z.array(takings),
      months: z.array(takings.extend({ month: z.string().describe('YYYY-MM') })),
    }),
  },
  'POST /payments/:id/refund': {
    summary: 'Give the money back and withdraw the pass. A repeat changes nothing',
    access: 'money.manage',
    params: idParams,
    answer: modified,
  },
  'GET /users/:id/passes': {
    summary: "A user's passes, newest first",
    access: 'money.manage',
    params: idParams,
    query: paging,
    answer: heldPass,
    paged: true,
  },
  'POST /users/:id/passes': {
    summary: 'Give a complimentary pass. It starts where a running pass ends',
    access: 'money.manage',
    creates: true,
    params: idParams,
    body: passLength,
    answer: inserted.extend({ subscriptionPeriod: instant }),
  },
  'POST /passes/:id/withdraw': {
    summary: 'End a complimentary pass. One that was bought is 409: refund its payment instead',
    access: 'money.manage',
    params: idParams,
    answer: modified,
  },
} as const satisfies Calls;
