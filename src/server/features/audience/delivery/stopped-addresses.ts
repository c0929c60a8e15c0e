import type { SelectQueryBuilder } from 'kysely';
import type { StopReason } from '#contract/delivery.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';

export interface Stop {
  email: string;
  reason: StopReason;
  /** In the mail server's words. */
  detail: string;
}

export type ReachableMembers = SelectQueryBuilder<Tables, 'listMembers' | 'subscribers', object>;

/** A stopped address stays on its lists, and is passed over. */
export function reachableMembers(db: Database, listId: string): ReachableMembers {
  return db
    .selectFrom('listMembers')
    .innerJoin('subscribers', 'subscribers.id', 'subscriberId')
    .where('listId', '=', listId)
    .where((eb) =>
      eb.not(
        eb.exists(
          eb
            .selectFrom('stoppedAddresses')
            .select('reason')
            .whereRef('stoppedAddresses.email', '=', 'subscribers.email'),
        ),
      ),
    );
}

/** False if it was stopped already. A complaint replaces a lesser reason, since no admin may lift it. */
export async function stopAddress(
  tx: Database,
  { email, reason, detail }: Stop,
  now: Date,
): Promise<boolean> {
  const why = { reason, detail: withoutAddresses(detail), stoppedAt: now.toISOString() };
  const stopped = await tx
    .insertInto('stoppedAddresses')
    .values({ id: newId(), email, ...why })
    .onConflict((conflict) =>
      reason === 'complained'
        ? conflict.column('email').doUpdateSet(why).where('stoppedAddresses.reason', '!=', reason)
        : conflict.column('email').doNothing(),
    )
    .returning('id')
    .executeTakeFirst();
  return stopped !== undefined;
}

/** A server's words are kept longer than a subscription, so they must name no reader. */
export function withoutAddresses(words: string): string {
  return words
    .slice(0, 1000)
    .replace(/[^\s<]+@[^\s>]+/g, '…')
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, 300);
}
