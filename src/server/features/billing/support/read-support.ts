import type { Answer } from '#contract/api.ts';
import type { Contribution } from '#contract/calls/support.ts';
import type { Paging } from '#contract/fields.ts';
import type { PaymentGateway } from '#server/features/billing/passes/gateway.ts';
import { selectPayments } from '#server/features/billing/passes/read-payments.ts';
import { settlePayment } from '#server/features/billing/passes/settle-payment.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';

export function listSupport(db: Database, userId: string, paging: Paging): Promise<Answer<'GET /mySupport'>> {
  const given = selectPayments(db)
    .where('userId', '=', userId)
    .where('purpose', '=', 'support')
    .where('settledAt', 'is not', null);
  return readPage(given.orderBy('payments.settledAt', 'desc').orderBy('payments.id', 'desc'), paging);
}

/** What the reader says they paid counts for nothing: the gateway is asked. */
export async function checkContribution(
  platform: Platform,
  gateway: PaymentGateway | undefined,
  userId: string,
  id: string,
): Promise<Contribution> {
  const own = platform.db
    .selectFrom('payments')
    .selectAll()
    .where((eb) => eb.and({ id, userId, purpose: 'support' }));
  const before = await own.executeTakeFirstOrThrow(() => notFound('payment'));
  const isUndecided = before.status === 'open' && gateway?.name === before.gateway;
  const intent = isUndecided ? await settlePayment(platform, gateway, before.intentId) : undefined;
  const { status, amount, currency } = await own.executeTakeFirstOrThrow();
  const undecided = intent?.status === 'processing' ? 'processing' : intent ? 'unpaid' : 'canceled';
  const state = status === 'open' ? undecided : status;
  const clientSecret = state === 'unpaid' ? (intent?.clientSecret ?? null) : null;
  return { _id: id, state, amount, currency, clientSecret };
}
