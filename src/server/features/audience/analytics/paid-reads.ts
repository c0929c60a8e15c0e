import { sql, type SqlBool } from 'kysely';
import { countRows, inBatches } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

/** Only access that was paid for earns a share: not a trial or a complimentary pass, whatever else its reader gives. */
export async function countPayers(tx: Database, readerIds: string[], at: Date): Promise<number> {
  const paidPasses = tx
    .selectFrom('passes')
    .leftJoin('subscriptions', 'subscriptions.id', 'passes.subscriptionId')
    .where('passes.withdrawnAt', 'is', null)
    .where('passes.endsAt', '>', at.toISOString())
    .where(isPaidFor);
  let payers = 0;
  for (const ids of inBatches(readerIds, 1_000)) {
    const holders = paidPasses.select('passes.userId').where('passes.userId', 'in', ids);
    const seated = paidPasses
      .innerJoin('seats', 'seats.subscriptionId', 'passes.subscriptionId')
      .select('seats.userId')
      .where('seats.userId', 'in', ids);
    payers += await countRows(tx.selectFrom(seated.union(holders).as('payers')));
  }
  return payers;
}

/** Of a pass and its subscription, if any. Ghost keeps complimentary members as subscriptions for nothing. */
const isPaidFor = sql<SqlBool>`(case when subscriptions.id is null then passes."paymentId" is not null
  else subscriptions."paidUntil" is not null and (
    (subscriptions."isAdopted" = 1 and subscriptions.amount > 0) or exists (
      select 1 from payments
      where payments."subscriptionId" = subscriptions.id and payments.status = 'succeeded' and payments.amount > 0
    )
  ) end)`;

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
