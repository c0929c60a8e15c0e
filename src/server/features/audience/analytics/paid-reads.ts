import { countRows, inBatches } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** A complimentary pass or a trial costs nothing, so reading on one must earn nobody a share. */
export async function countPayers(tx: Database, readerIds: string[], at: Date): Promise<number> {
  let payers = 0;
  for (const ids of inBatches(readerIds, 1_000)) {
    const bought = tx
      .selectFrom('passes')
      .select('userId')
      .where('userId', 'in', ids)
      .where('paymentId', 'is not', null)
      .where('subscriptionId', 'is', null)
      .where('withdrawnAt', 'is', null)
      .where('endsAt', '>', at.toISOString());
    const subscribed = tx
      .selectFrom('subscriptions')
      .select('userId')
      .where('userId', 'in', ids)
      .where('paidUntil', 'is not', null)
      .where('endedAt', 'is', null)
      .where((eb) =>
        eb('isAdopted', '=', 1).or(
          eb.exists(
            eb
              .selectFrom('payments')
              .select('payments.id')
              .whereRef('subscriptionId', '=', 'subscriptions.id')
              .where('payments.status', '=', 'succeeded')
              .where('payments.amount', '>', 0),
          ),
        ),
      );
    payers += await countRows(tx.selectFrom(subscribed.union(bought).as('payers')));
  }
  return payers;
}

export async function storePaidReads(tx: Database, row: Tables['paidReads']): Promise<void> {
  await tx
    .insertInto('paidReads')
    .values(row)
    .onConflict((conflict) =>
      conflict
        .columns(['month', 'articleId', 'publisherId'])
        .doUpdateSet((eb) => ({ reads: eb('paidReads.reads', '+', row.reads) })),
    )
    .execute();
}
