import type { Frequency } from '#contract/digest.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Platform } from '#server/platform/platform.ts';
import { chooseArticles, latestArticles, periodUpTo, storiesOf } from './contents.ts';
import type { Issue } from './digest-letter.ts';
import { nextSlot } from './slots.ts';

/** The next edition as it stands. With nothing new, the latest articles show what one looks like. */
export async function comingIssue(
  { db, settings }: Platform,
  frequency: Frequency,
  now: Date,
): Promise<Issue & { isNew: boolean }> {
  const site = await readSettings(db);
  const { day, at } = nextSlot(frequency, site, now);
  const { ids, count } = await chooseArticles(db, await periodUpTo(db, frequency, at));
  const isNew = count > 0;
  const stories = await storiesOf(db, isNew ? ids : await latestArticles(db));
  return { site, url: settings.publicUrl, frequency, day, stories, more: count - ids.length, isNew };
}
