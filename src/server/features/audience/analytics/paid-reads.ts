import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import { countRows, inBatches } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** A complimentary pass or a trial costs nothing, so reading on one must earn nobody a share. */
export async function countPayers(tx: Database, readerIds: string[], at: Date): Promise<number> {
  const paidFor = tx.selectFrom('subscriptions').where(isPaidFor);
  let payers = 0;
  for (const ids of inBatches(readerIds, 1_000)) {
    const subscribed = paidFor.select('userId').where('userId', 'in', ids);
    const seated = paidFor
      .innerJoin('seats', 'seats.subscriptionId', 'subscriptions.id')
      .select('seats.userId')
      .where('seats.userId', 'in', ids);
    const bought = tx
      .selectFrom('passes')
      .select('userId')
      .where('userId', 'in', ids)
      .where('paymentId', 'is not', null)
      .where('subscriptionId', 'is', null)
      .where('withdrawnAt', 'is', null)
      .where('endsAt', '>', at.toISOString());
    payers += await countRows(tx.selectFrom(subscribed.union(seated).union(bought).as('payers')));
  }
  return payers;
}

function isPaidFor(eb: ExpressionBuilder<Tables, 'subscriptions'>): Expression<SqlBool> {
  const payments = eb
    .selectFrom('payments')
    .select('payments.id')
    .whereRef('payments.subscriptionId', '=', 'subscriptions.id')
    .where('payments.status', '=', 'succeeded')
    .where('payments.amount', '>', 0);
  return eb.and([
    eb('endedAt', 'is', null),
    eb('paidUntil', 'is not', null),
    eb('isAdopted', '=', 1).or(eb.exists(payments)),
  ]);
}

export async function storePaidReads(tx: Database, row: Tables['paidReads']): Promise<void> {
  await tx
    .insertInto('paidReads')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['month', 'articleId', 'publisherId'])
        .doUpdateSet((eb) => ({ reads: eb('paidReads.reads', '+', row.reads), bylines: row.bylines })),
    )
    .execute();
}
