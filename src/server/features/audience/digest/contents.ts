import type { ArticleCard } from '#contract/calls/articles.ts';
import type { Frequency } from '#contract/digest.ts';
import { eachStoryOnce, inReadersLanguage } from '#server/features/newsroom/articles/each-story-once.ts';
import { liveArticles, liveCards } from '#server/features/newsroom/articles/read-articles.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** After `since`, up to and including `until`. */
export interface Period {
  since: string;
  until: string;
}

/** Gmail cuts off a mail of more than about 100 KB, and the way to unsubscribe with it. */
const mostStories = 12;
const periodMs = { daily: day, weekly: 7 * day };

/** It starts where the last edition closed, so that a missed day loses nothing, but brings no old news. */
export async function periodUpTo(db: Database, frequency: Frequency, until: string): Promise<Period> {
  const last = await db
    .selectFrom('editions')
    .select('closesAt')
    .where('listId', '=', frequency)
    // An edition made while the clock ran ahead must not silence all until its date.
    .where('closesAt', '<=', instantAfter(until, day))
    .orderBy('day', 'desc')
    .limit(1)
    .executeTakeFirst();
  const earliest = instantAfter(until, -periodMs[frequency] - (last ? 7 * day : 0));
  return { since: last?.closesAt && last.closesAt > earliest ? last.closesAt : earliest, until };
}

/** Featured articles first, then the most read, then the newest. `count` includes those that did not fit. */
export async function chooseArticles(
  db: Database,
  { since, until }: Period,
): Promise<{ ids: string[]; count: number }> {
  // Versions of all dates compete, or a late translation would bring its original a second time.
  const stories = await eachStoryOnce(db, liveArticles(db));
  const published = stories.where('postedAt', '>', since).where('postedAt', '<=', until);
  const chosen = await published
    .orderBy((eb) => eb('featuredAt', 'is', null))
    .orderBy('views', 'desc')
    .orderBy('postedAt', 'desc')
    .orderBy('id', 'desc')
    .limit(mostStories)
    .execute();
  return { ids: chosen.map(({ id }) => id), count: await countRows(published) };
}

export async function latestArticles(db: Database): Promise<string[]> {
  const latest = await (
    await eachStoryOnce(db, liveArticles(db))
  )
    .orderBy('postedAt', 'desc')
    .limit(5)
    .execute();
  return latest.map(({ id }) => id);
}

/** What a visitor sees of them now: an article withdrawn since it was chosen is left out. */
export async function storiesOf(db: Database, ids: string[]): Promise<ArticleCard[]> {
  return liveCards(
    db,
    (await inReadersLanguage(db, ids)).map((id) => ({ id })),
  );
}
