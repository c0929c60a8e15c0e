import { sql } from 'kysely';
import { namedIds, storedBylines } from '#server/features/newsroom/articles/bylines-of.ts';
import { giveBylineSlugs, listsPerson } from '#server/features/newsroom/articles/named-people.ts';
import { takeNameOff, withoutPerson } from '#server/features/newsroom/bylines/take-name-off.ts';
import { forgetUnnamedGuests } from '#server/features/newsroom/bylines/unnamed-guests.ts';
import { fromStored, toStored } from '#server/features/newsroom/drafts/stored-text.ts';
import { addSeparateGuest } from '#server/features/newsroom/guests/guest-names.ts';
import { contains } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import { indexSoon, isPublished } from './give-up-articles.ts';

/** Call this inside a transaction, while the person still owns their articles. What is published names a guest instead. */
export async function keepNameAsGuest(
  tx: Database,
  { id, name }: { id: string; name: string },
  now: Date,
): Promise<void> {
  await tx.updateTable('liveUpdates').set({ keptName: name }).where('authorId', '=', id).execute();
  const named = tx.selectFrom('articleBylines').select('articleBylines.articleId').where('personId', '=', id);
  const versions = await tx
    .selectFrom('revisions')
    .select(['articleId', 'version', 'bylines'])
    .where(
      sql`("articleId", version)`,
      'in',
      tx.selectFrom('articles').select(['id', 'shownVersion']).where('id', 'in', named).where(isPublished),
    )
    .execute();
  if (versions.length === 0) return;

  const guestId = newId();
  await addSeparateGuest(tx, { id: guestId, name, createdAt: now.toISOString() });
  await giveBylineSlugs(tx, [guestId]);
  for (const { bylines, ...version } of versions) {
    const ids = namedIds({ bylines, authorId: id }).map((each) => (each === id ? guestId : each));
    await tx
      .updateTable('revisions')
      .set({ bylines: storedBylines(ids) })
      .where((eb) => eb.and(version))
      .execute();
  }
}

/** Call this inside a transaction. Nothing names the account afterwards: no version, draft or count of reads. */
export async function giveUpBylines(tx: Database, id: string, now: Date): Promise<void> {
  await indexSoon(tx, await takeNameOff(tx, id), now);

  const read = tx.selectFrom('paidReads').select('bylines').distinct().where(listsPerson(id));
  for (const { bylines } of await read.execute()) {
    const rest = withoutPerson(bylines, id);
    await tx.updateTable('paidReads').set({ bylines: rest }).where('bylines', '=', bylines).execute();
  }

  for (const table of ['drafts', 'draftHistory'] as const) {
    const naming = tx.selectFrom(table).select(['id', 'json']);
    for (const draft of await naming.where(contains('json', `"userId":"${id}"`)).execute()) {
      const text = fromStored(draft);
      const { json } = toStored({ ...text, bylines: text.bylines.filter(({ userId }) => userId !== id) });
      await tx.updateTable(table).set({ json }).where('id', '=', draft.id).execute();
    }
  }
  await forgetUnnamedGuests(tx);
}
