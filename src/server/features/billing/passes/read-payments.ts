import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { Payment } from '#contract/calls/payments.ts';
import type { Paging } from '#contract/fields.ts';
import { can } from '#contract/permissions.ts';
import { readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

export function listPayments(
  db: Database,
  { status, ...paging }: Paging & { status?: Payment['status'] },
): Promise<Page<Payment>> {
  const matching = status
    ? selectPayments(db).where('status', '=', status)
    : selectPayments(db).where('settledAt', 'is not', null);
  const date = status === 'open' || status === 'canceled' ? 'payments.createdAt' : 'payments.settledAt';
  return readPage(matching.orderBy(date, 'desc').orderBy('payments.id', 'desc'), paging);
}

export async function readReceipt(db: Database, id: string, asker: Account): Promise<Payment> {
  const made = selectPayments(db).where('payments.id', '=', id).where('settledAt', 'is not', null);
  const receipt = await made.select('userId as ownerId').executeTakeFirst();
  if (!receipt || !can(asker, 'receipts.read', receipt)) throw notFound('receipt');
  return receipt;
}

function selectPayments(db: Database): SelectQueryBuilder<Tables, 'payments', Payment> {
  return db
    .selectFrom('payments')
    .select(['id as _id', 'status', 'planLabel', 'minutes', 'amount', 'refundedAmount', 'currency'])
    .select(['gateway', 'intentId as transactionId'])
    .select((eb) => {
      const reader = eb.selectFrom('users').whereRef('users.id', '=', 'payments.userId');
      return [
        sql<string>`coalesce("settledAt", "createdAt")`.as('at'),
        reader.select('name').as('readerName'),
        reader.select('email').as('readerEmail'),
      ];
    })
    .select(['periodStartsAt', 'periodEndsAt', 'taxAmount']);
}
