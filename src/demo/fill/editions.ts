import { readLists } from '#server/features/audience/lists/read-lists.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { newId } from '#server/platform/ids.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

const signature = '<p><em>The morning desk. This is a sample edition, with sample figures.</em></p>';

const samples = [
  {
    daysAgo: 7,
    subject: 'A week of high tides and long meetings',
    preview: 'What happened, and what is still to be decided.',
    body: `<p>Good morning. The spring tides came and went, and the quay stayed dry. Below are the stories that readers passed on most this week.</p>${signature}`,
    figures: { sent: 15, bounced: 1, left: 1, visits: 9, sales: 1 },
  },
  {
    daysAgo: 1,
    subject: 'Fog until nine, then a busy day on the water',
    preview: 'Three things to know before you leave the house.',
    body: `<p>Good morning. The fog should lift by nine, and the harbour office expects the busiest day of the month.</p><h2>Before you leave the house</h2><ul><li><strong>High water</strong> is at 11.40, so the slipway closes for an hour.</li><li><strong>The market</strong> opens as usual, with the fish stalls under cover.</li><li><strong>The council</strong> meets at seven, and the gallery is open to all.</li></ul><hr data-cut><h2>From the notebook</h2><p>Tonight’s agenda has one item that was added late: the lease of the old net loft. We have asked who is bidding, and will report what we hear.</p>${signature}`,
    figures: { sent: 18, visits: 13, sales: 2 },
  },
  {
    subject: 'What the council decided last night',
    preview: 'And the weekend ahead.',
    body: '<p>Good morning. This sample draft is yours to finish: write here, arrange the stories below, and watch the letter change beside them.</p>',
  },
];

/** Two that have gone out, and a draft. */
export async function fillEditions(
  db: Database,
  people: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  const lists = await readLists(db);
  const listId = lists.find(({ hasArchive }) => hasArchive)?.id ?? 'weekly';
  const sponsor = await db
    .selectFrom('sponsors')
    .select('id')
    .where('lastDay', 'is', null)
    .executeTakeFirst();
  const newestFirst = live.toSorted((one, other) => one.daysAgo - other.daysAgo);
  for (const { daysAgo = 0, figures, ...words } of samples) {
    const at = instantAfter(now, -daysAgo * day);
    const ids = newestFirst
      .filter((story) => story.daysAgo >= daysAgo)
      .slice(0, 5)
      .map(({ id }) => id);
    await db
      .insertInto('editions')
      .values({
        ...{ id: newId(), listId, sponsorId: sponsor?.id, ...words },
        ...{ articleIds: JSON.stringify(ids), articleCount: ids.length },
        ...{ createdBy: people.admin, createdAt: at, updatedAt: at },
        ...(figures && { status: 'sent', startedAt: at, finishedAt: at, ...figures }),
      })
      .execute();
  }
}
