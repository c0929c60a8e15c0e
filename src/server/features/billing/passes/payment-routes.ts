import type { paymentCalls } from '#contract/calls/payments.ts';
import { minutesOf } from '#contract/pass-length.ts';
import type { Handlers } from '#server/platform/http/handlers.ts';
import type { Platform } from '#server/platform/platform.ts';
import { checkUserExists, givePass, withdrawComplimentaryPass } from './complimentary-pass.ts';
import type { PaymentGateway } from './gateway.ts';
import { listPasses } from './read-passes.ts';
import { listPayments, readReceipt } from './read-payments.ts';
import { refundPayment } from './refund-payment.ts';
import { readRevenue } from './revenue.ts';

export function paymentRoutes(
  platform: Platform,
  gateway: PaymentGateway | undefined,
): Handlers<typeof paymentCalls> {
  const { db } = platform;
  return {
    'GET /myPasses': ({ account, query, now }) => listPasses(db, account.id, query, now),

    'GET /receipts/:id': ({ params, account }) => readReceipt(db, params.id, account),

    'GET /payments': ({ query }) => listPayments(db, query),

    'GET /revenue': ({ now }) => readRevenue(db, now),

    async 'POST /payments/:id/refund'({ params, act }) {
      return { modifiedCount: Number(await refundPayment(platform, gateway, params.id, act)) };
    },

    async 'GET /users/:id/passes'({ params, query, now }) {
      await checkUserExists(db, params.id);
      return listPasses(db, params.id, query, now);
    },

    'POST /users/:id/passes': ({ params, body, act }) => givePass(db, params.id, minutesOf(body), act),

    async 'POST /passes/:id/withdraw'({ params, act }) {
      return { modifiedCount: Number(await withdrawComplimentaryPass(db, params.id, act)) };
    },
  };
}
