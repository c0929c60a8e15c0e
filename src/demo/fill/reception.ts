import { shareChannels } from '#contract/choices.ts';
import { addViews } from '#server/features/articles/view-counter.ts';
import { thePaper } from '#server/features/feedback/read-opinions.ts';
import { addShares } from '#server/features/feedback/shares.ts';
import { giveOpinion, moderateOpinion } from '#server/features/feedback/write-opinions.ts';
import { addDays, day, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { feedback, reviews } from '../reader-voices.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

/** A month of views, shares, reviews and feedback. */
export async function fillReception(
  db: Database,
  people: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  await db.transaction().execute(async (tx) => {
    for (const story of live) await fillReadership(tx, story, now);
  });

  const reviewsOfLive = reviews.flatMap((review) =>
    live
      .filter(({ picture }) => picture.scene === review.scene)
      .map(({ id, daysAgo }) => ({ ...review, subject: id, daysAgo })),
  );
  for (const voices of [
    feedback.map((words, index) => ({ ...words, subject: thePaper, daysAgo: index * 3 })),
    reviewsOfLive,
  ]) {
    for (const [index, voice] of voices.entries()) {
      const at = new Date(now.getTime() - voice.daysAgo * day * 0.8 - index * minute);
      const id = await giveOpinion(db, { ...voice, userId: people.named(voice.reader) }, at);
      // The last of each kind is left for the admin to moderate.
      if (index < voices.length - 1)
        await moderateOpinion(db, id, { status: 'approved' }, { actorId: people.admin, at });
    }
  }
}

async function fillReadership(
  tx: Database,
  { id, title, daysAgo, popularity }: LiveStory,
  now: Date,
): Promise<void> {
  const firstDay = popularity * 90 + title.length * 3;
  for (let age = 0; age <= daysAgo; age++) {
    await addViews(tx, id, addDays(now.toISOString(), age - daysAgo), Math.ceil(firstDay / (1 + age * 1.4)));
  }
  for (const [rank, channel] of shareChannels.entries()) {
    await addShares(tx, id, channel, Math.ceil(firstDay / (24 * (rank + 1))));
  }
}
