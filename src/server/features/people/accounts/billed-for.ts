import type { Purpose } from '#contract/subscriptions.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** Gives a function that tells what one of these people goes on being charged for. */
export async function readBilledFor(
  db: Database,
  people: { id: string }[],
): Promise<(userId: string) => Purpose[]> {
  if (people.length === 0) return () => [];
  const ids = people.map(({ id }) => id);
  const running = await db
    .selectFrom('subscriptions')
    .select(['userId', 'purpose'])
    .where('userId', 'in', ids)
    .where('startedAt', 'is not', null)
    .where('endsAt', 'is', null)
    .orderBy('id')
    .execute();
  return (id) => running.filter(({ userId }) => userId === id).map(({ purpose }) => purpose);
}
