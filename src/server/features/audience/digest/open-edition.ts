import type { Frequency } from '#contract/digest.ts';
import { startSending } from '#server/features/audience/delivery/start-sending.ts';
import type { SiteSettings } from '#server/features/base/site/site-settings.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { newId } from '#server/platform/ids.ts';
import { chooseArticles, type Period, periodUpTo } from './contents.ts';
import { latestSlot } from './slots.ts';

/** Makes the edition whose time has come, with a letter owed to each reader. A day has one at most. */
export async function openEdition(
  db: Database,
  frequency: Frequency,
  site: SiteSettings,
  now: Date,
): Promise<void> {
  const readers = db.selectFrom('listMembers').where('listId', '=', frequency);
  if (!(await readers.select('subscriberId').limit(1).executeTakeFirst())) return;
  const slot = latestSlot(frequency, site, now);
  // Saving a schedule never sends anything by itself.
  if (slot.at < (site.digest.changedAt ?? '')) return;
  const period = await periodUpTo(db, frequency, slot.at);
  if (await awaitsScheduledArticle(db, period)) return;
  const { ids, count } = await chooseArticles(db, period);
  const inTime = readers.where('confirmedAt', '<=', slot.at);
  if (count === 0 || (await countRows(inTime)) === 0) return;

  const id = newId();
  const createdAt = now.toISOString();
  const contents = { articleIds: JSON.stringify(ids), articleCount: count };
  await inTransaction(db, async (tx) => {
    const isFirst = await tx
      .insertInto('editions')
      .values({
        id,
        listId: frequency,
        day: slot.day,
        closesAt: slot.at,
        createdAt,
        updatedAt: createdAt,
        ...contents,
      })
      .onConflict((conflict) => conflict.columns(['listId', 'day']).doNothing())
      .returning('id')
      .executeTakeFirst();
    if (isFirst) await startSending(tx, id, now);
  });
}

/** It will be dated within the period, so an edition that went ahead of it would lose it for good. */
async function awaitsScheduledArticle(db: Database, { since, until }: Period): Promise<boolean> {
  const overdue = db
    .selectFrom('articles')
    .where('status', '=', 'scheduled')
    .where('publishAt', '>', since)
    .where('publishAt', '<=', until);
  return (await countRows(overdue)) > 0;
}
