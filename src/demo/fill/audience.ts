import { shareChannels } from '#contract/choices.ts';
import { storeViews, type Tally } from '#server/features/audience/analytics/store-views.ts';
import { thePaper } from '#server/features/audience/ratings/read-ratings.ts';
import { addShares } from '#server/features/audience/ratings/shares.ts';
import { giveRating, moderateRating } from '#server/features/audience/ratings/write-ratings.ts';
import { addDays, day, minute } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction } from '#server/platform/events.ts';
import { feedback, reviews } from '../reader-voices.ts';
import type { LiveStory } from './articles.ts';
import type { People } from './people.ts';

/** A month of views, shares, reviews and feedback. */
export async function fillAudience(
  db: Database,
  people: People,
  live: LiveStory[],
  now: Date,
): Promise<void> {
  await inTransaction(db, async (tx) => {
    await storeViews(
      tx,
      live.flatMap((story) => readershipOf(story, now)),
    );
    for (const story of live) await fillShares(tx, story);
  });

  const reviewsOfLive = reviews.flatMap((review) =>
    live
      .filter(({ picture }) => picture?.scene === review.scene)
      .map(({ id, daysAgo }) => ({ ...review, subject: id, daysAgo })),
  );
  for (const voices of [
    feedback.map((words, index) => ({ ...words, subject: thePaper, daysAgo: index * 3 })),
    reviewsOfLive,
  ]) {
    for (const [index, voice] of voices.entries()) {
      const at = new Date(now.getTime() - voice.daysAgo * day * 0.8 - index * minute);
      const id = await giveRating(db, { ...voice, userId: people.named(voice.reader) }, at);
      // The last of each kind is left for the admin to moderate.
      if (index < voices.length - 1)
        await moderateRating(db, id, { status: 'approved' }, { actorId: people.admin, at });
    }
  }
}

/** Each site's part of a story's views. */
const referrers = {
  'search.example': 0.24,
  'social.example': 0.12,
  'news-app.example': 0.07,
  'harbour-forum.example': 0.03,
  'town-council.example': 0.01,
};

function viewsOnFirstDay({ title, popularity }: LiveStory): number {
  return popularity * 90 + title.length * 3;
}

function readershipOf(story: LiveStory, now: Date): Tally[] {
  return Array.from({ length: story.daysAgo + 1 }, (_, age) => {
    const views = Math.ceil(viewsOnFirstDay(story) / (1 + age * 1.4));
    const part = (share: number): number => Math.floor(views * share);
    return {
      articleId: story.id,
      day: addDays(now.toISOString(), age - story.daysAgo),
      views,
      paywallViews: story.state === 'premium' ? part(0.9) : 0,
      passReads: story.state === 'premium' ? part(0.04) : 0,
      paidReads: story.state === 'premium' ? part(0.04) : 0,
      referrers: new Map(
        Object.entries(referrers).flatMap(([host, share]) => (part(share) > 0 ? [[host, part(share)]] : [])),
      ),
    };
  });
}

async function fillShares(tx: Database, story: LiveStory): Promise<void> {
  for (const [rank, channel] of shareChannels.entries()) {
    await addShares(tx, story.id, channel, Math.ceil(viewsOnFirstDay(story) / (24 * (rank + 1))));
  }
}
