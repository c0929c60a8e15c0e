import { hour, instantAfter, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';

export interface Delivery {
  editionId: string;
  subscriberId: string;
  attempts: number;
  email: string;
  token: string;
}

const leaseMs = 5 * minute;

/** Takes one letter that is due. If its sender dies, the lease runs out and it is due again. */
export async function leaseDelivery(
  db: Database,
  editionId: string,
  now: Date,
): Promise<Delivery | undefined> {
  for (;;) {
    const due = await db
      .selectFrom('digestDeliveries')
      .innerJoin('subscribers', 'id', 'subscriberId')
      .select(['editionId', 'subscriberId', 'attempts', 'email', 'token'])
      .where('editionId', '=', editionId)
      .where('dueAt', '<=', now.toISOString())
      .orderBy('dueAt')
      .limit(1)
      .executeTakeFirst();
    if (!due) return undefined;
    const { numUpdatedRows } = await db
      .updateTable('digestDeliveries')
      .set({ dueAt: instantAfter(now, leaseMs), attempts: due.attempts + 1 })
      .where('editionId', '=', editionId)
      .where('subscriberId', '=', due.subscriberId)
      .where('attempts', '=', due.attempts)
      .executeTakeFirst();
    if (numUpdatedRows > 0n) return due;
  }
}

/** Counts once, even if a sender that outlived its lease reports as well. */
export async function settleDelivery(
  db: Database,
  { editionId, subscriberId }: Delivery,
  outcome: 'sent' | 'refused',
): Promise<void> {
  await inTransaction(db, async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom('digestDeliveries')
      .where('editionId', '=', editionId)
      .where('subscriberId', '=', subscriberId)
      .executeTakeFirst();
    await addToCount(tx, editionId, outcome, numDeletedRows);
  });
}

/** It goes behind the others, so that a mailbox in trouble holds nobody up. */
export async function deferDelivery(
  db: Database,
  { editionId, subscriberId, attempts }: Delivery,
  now: Date,
): Promise<void> {
  await db
    .updateTable('digestDeliveries')
    .set({ dueAt: instantAfter(now, Math.min(minute * 2 ** attempts, hour)) })
    .where('editionId', '=', editionId)
    .where('subscriberId', '=', subscriberId)
    .where('attempts', '=', attempts + 1)
    .execute();
}

export async function dropDeliveries(db: Database, editionId: string): Promise<void> {
  await inTransaction(db, async (tx) => {
    const { numDeletedRows } = await tx
      .deleteFrom('digestDeliveries')
      .where('editionId', '=', editionId)
      .executeTakeFirst();
    await addToCount(tx, editionId, 'dropped', numDeletedRows);
  });
}

async function addToCount(
  tx: Database,
  editionId: string,
  count: 'sent' | 'refused' | 'dropped',
  letters: bigint,
): Promise<void> {
  await tx
    .updateTable('digestEditions')
    .set((eb) => ({ [count]: eb(count, '+', Number(letters)) }))
    .where('id', '=', editionId)
    .execute();
}
