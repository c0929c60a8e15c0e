import { frequencies } from '#contract/digest.ts';
import { formOf } from '#server/features/audience/lists/desk-lists.ts';
import { isAsInstalled, readLists } from '#server/features/audience/lists/read-lists.ts';
import { batchesById } from '#server/platform/database/snapshot.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Records } from './records.ts';

export async function* readListRecords(db: Database): AsyncIterable<Records['lists']> {
  for (const list of await readLists(db)) {
    const { id, slug, createdAt, updatedAt } = list;
    if (!isAsInstalled(list)) yield { id, slug, ...formOf(list), createdAt, updatedAt };
  }
}

export async function* readSubscribers(db: Database): AsyncIterable<Records['subscribers']> {
  const subscribers = db
    .selectFrom('subscribers')
    .select(['id', 'email', 'createdAt'])
    .orderBy('id')
    .limit(200);
  for await (const batch of batchesById((after) => subscribers.where('id', '>', after).execute())) {
    const members = await db
      .selectFrom('listMembers')
      .select(['subscriberId', 'listId', 'confirmedAt', 'source', 'detail', 'movedFrom'])
      .where(
        'subscriberId',
        'in',
        batch.map(({ id }) => id),
      )
      .orderBy('listId')
      .execute();
    for (const { id, email, createdAt } of batch) {
      const lists = members.flatMap(({ subscriberId, ...membership }) =>
        subscriberId === id ? [membership] : [],
      );
      const frequency = frequencies.find((each) => lists.some(({ listId }) => listId === each));
      yield { email, frequency, confirmedAt: createdAt, lists };
    }
  }
}

export async function* readLeavers(db: Database): AsyncIterable<Records['leavers']> {
  const leavers = db
    .selectFrom('listLeavers')
    .select(['addressHash', 'listId'])
    .orderBy('addressHash')
    .orderBy('listId');
  const hashes = db
    .selectFrom('listLeavers')
    .select('addressHash as id')
    .distinct()
    .orderBy('addressHash')
    .limit(200);
  for await (const batch of batchesById((after) => hashes.where('addressHash', '>', after).execute()))
    yield* await leavers
      .where(
        'addressHash',
        'in',
        batch.map(({ id }) => id),
      )
      .execute();
}
