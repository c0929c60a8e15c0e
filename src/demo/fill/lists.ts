import { listForm } from '#contract/calls/lists.ts';
import { signUpPlaces } from '#contract/lists.ts';
import { addList } from '#server/features/audience/lists/edit-lists.ts';
import { joinList } from '#server/features/audience/lists/join.ts';
import { readLists } from '#server/features/audience/lists/read-lists.ts';
import type { Act } from '#server/platform/act.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';

const samples = [
  {
    name: 'The Morning Tide (sample)',
    description: 'What happened overnight and what to watch today, each weekday before breakfast.',
    isUnderArticles: true,
    hasArchive: true,
    welcomeText:
      'Thank you for signing up. This is a sample welcome letter.\nThe first edition comes on the next weekday.',
  },
  {
    name: 'From the Editor’s Desk (sample)',
    description: 'How the month’s reporting was done, for the readers who pay for it.',
    access: 'paying',
  },
];

/** Nobody takes a digest, so the demo's outbox does not fill by itself. */
export async function fillLists(db: Database, act: Act): Promise<void> {
  // A fill that was cut short may have left them.
  const earlier = await readLists(db);
  const ids: string[] = [];
  for (const sample of samples) {
    const id = earlier.find(({ name }) => name === sample.name)?.id;
    ids.push(id ?? (await addList(db, listForm.parse(sample), act)).insertedId);
  }
  await inTransaction(db, async (tx) => {
    for (let number = 1; number <= 18; number++) {
      const consent = {
        email: `sample-reader-${number}@example.com`,
        confirmedAt: instantAfter(act.at, (number - 20) * 1.3 * day),
        source: signUpPlaces[number % signUpPlaces.length] ?? 'page',
      };
      for (const listId of ids.slice(0, number % 4 === 0 ? 2 : 1)) await joinList(tx, { ...consent, listId });
    }
  });
}
