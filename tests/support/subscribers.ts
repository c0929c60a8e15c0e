import { addMembers, joinList } from '#server/features/audience/lists/join.ts';
import { inBatches } from '#server/platform/database/queries.ts';

/** Puts addresses on a list as an import does. A number stands for that many made-up ones. */
export async function fillList({ platform: { db }, clock }, who, listId = 'weekly') {
  const emails = Array.isArray(who)
    ? who
    : Array.from({ length: who }, (_, n) => `r${100_000 + n}@example.com`);
  const people = emails.map((email) => ({ email, confirmedAt: clock.now().toISOString(), source: 'import' }));
  for (const batch of inBatches(people, 500))
    await db.transaction().execute((tx) => addMembers(tx, listId, batch));
  return emails;
}

/** As if they had confirmed a digest's link, without the mail. */
export function addConfirmedSubscriber(db, { email, frequency }, now) {
  return joinList(db, { email, listId: frequency, confirmedAt: now.toISOString(), source: 'digest' });
}
