import type { DigestOverview } from '#contract/calls/digest.ts';
import { frequencies, type Frequency } from '#contract/digest.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { versionOfSchedule } from './edit-schedule.ts';
import { nextSlot } from './slots.ts';

export async function readOverview(db: Database, hasMail: boolean, now: Date): Promise<DigestOverview> {
  const site = await readSettings(db);
  const editions = await db
    .selectFrom('editions')
    .where('day', 'is not', null)
    .select([
      'id as _id',
      'listId as frequency',
      'day',
      'createdAt',
      'articleCount',
      'sent',
      'refused',
      'dropped',
      'lastError',
    ])
    .select((eb) =>
      eb
        .selectFrom('deliveries')
        .select(eb.fn.countAll<number>().as('letters'))
        .whereRef('editionId', '=', 'editions.id')
        .as('waiting'),
    )
    .orderBy('id', 'desc')
    .limit(30)
    .$narrowType<{ day: string; frequency: Frequency }>()
    .execute();
  const lists = frequencies.map(async (frequency) => {
    const next = nextSlot(frequency, site, now);
    // Moving the hour later does not give a day a second edition.
    const isTaken = editions.some((edition) => edition.frequency === frequency && edition.day === next.day);
    const { at } = isTaken ? nextSlot(frequency, site, new Date(next.at)) : next;
    return {
      frequency,
      subscribers: await countRows(db.selectFrom('listMembers').where('listId', '=', frequency)),
      nextAt: hasMail && site.digest.isOn ? at : null,
    };
  });
  return {
    schedule: { ...site.digest, version: versionOfSchedule(site.digest) },
    lists: await Promise.all(lists),
    editions: editions.map((edition) => ({ ...edition, waiting: edition.waiting ?? 0 })),
  };
}
