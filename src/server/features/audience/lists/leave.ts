import { isWholeToken } from '#contract/link-token.ts';
import { t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { rememberLeaver } from './leavers.ts';

export interface Subscriber {
  id: string;
  email: string;
}

/** Writing the row locks it, so that changes to one reader's lists take turns. */
export function holdSubscriber(
  tx: Database,
  by: 'id' | 'email' | 'token',
  value: string,
): Promise<Subscriber | undefined> {
  return tx
    .updateTable('subscribers')
    .set((eb) => ({ createdAt: eb.ref('createdAt') }))
    .where(by, '=', value)
    .returning(['id', 'email'])
    .executeTakeFirst();
}

export async function listIdsOf(db: Database, subscriberId: string): Promise<string[]> {
  const members = db.selectFrom('listMembers').select('listId').where('subscriberId', '=', subscriberId);
  return (await members.orderBy('listId').execute()).map(({ listId }) => listId);
}

/** By a letter's link. Without `listIds` they leave every list. Safe to repeat. */
export async function unsubscribe(
  db: Database,
  { token, listIds, editionId }: { token: string; listIds?: readonly string[]; editionId?: string },
  act: Act,
): Promise<void> {
  await inTransaction(db, async (tx) => {
    const subscriber = await holdSubscriber(tx, 'token', token);
    if (subscriber)
      await leaveLists(tx, subscriber, listIds ?? (await listIdsOf(tx, subscriber.id)), act, editionId);
    else if (!isWholeToken(token))
      throw invalidField('token', t('This link is incomplete, so nobody has been unsubscribed.'));
  });
}

/** The address is deleted with its last list. */
export async function leaveLists(
  tx: Database,
  { id, email }: Subscriber,
  listIds: readonly string[],
  act: Act,
  editionId?: string,
): Promise<void> {
  const taken = await listIdsOf(tx, id);
  const left = taken.filter((listId) => listIds.includes(listId));
  if (left.length === 0) return;
  await tx.deleteFrom('listMembers').where('subscriberId', '=', id).where('listId', 'in', left).execute();
  for (const listId of left) {
    await rememberLeaver(tx, email, listId);
    await record(tx, act, 'list.left', listId, { subscriberId: id, editionId });
  }
  if (left.length === taken.length) await forgetAddress(tx, email);
}

/** Removes the subscriber, the letters still owed to them and any open confirmation link. No import brings them back. */
export async function forgetAddress(tx: Database, address: string): Promise<void> {
  const email = address.trim().toLowerCase();
  const subscriber = await holdSubscriber(tx, 'email', email);
  for (const listId of subscriber ? await listIdsOf(tx, subscriber.id) : [])
    await rememberLeaver(tx, email, listId);
  await tx.deleteFrom('listRequests').where('email', '=', email).execute();
  await tx.deleteFrom('subscribers').where('email', '=', email).execute();
}
