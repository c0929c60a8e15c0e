import type { ArticleCard } from '#contract/calls/articles.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { addDays, calendarDay } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { liveArticles, liveCards, newestFirst, requireLive } from './read-articles.ts';
import { tagsOf } from './tags-of.ts';

export const featuredCount = 2;
export const trendingCount = 6;
const trendingDays = 7;
const relatedCount = 6;
const recentPerTag = 30;

/** The latest to be featured first. */
export async function featuredIds(db: Database): Promise<string[]> {
  const chosen = db.selectFrom('articles').select('id').where('featuredAt', 'is not', null);
  return (await chosen.orderBy('featuredAt', 'desc').execute()).map(({ id }) => id);
}

export async function featuredArticles(db: Database): Promise<ArticleCard[]> {
  const chosen = (await featuredIds(db)).map((id) => ({ id }));
  const newest = newestFirst(liveArticles(db)).limit(featuredCount);
  return liveCards(db, firstDistinct(featuredCount, chosen, await newest.execute()));
}

export async function trendingArticles(db: Database, now: Date): Promise<ArticleCard[]> {
  return liveCards(
    db,
    (await mostReadIds(db, now, trendingCount)).map((id) => ({ id })),
  );
}

/** This week's, filled up with the most read ever. Within a tag, only this week's. */
export async function mostReadIds(db: Database, now: Date, count: number, tag = ''): Promise<string[]> {
  const today = calendarDay(now, (await readSettings(db)).timeZone);
  const thisWeek = await db
    .selectFrom('articleViews')
    .select('articleId as id')
    .where('day', '>', addDays(today, -trendingDays))
    // With one bound only, SQLite would walk the views of all time by article.
    .where('day', '<=', addDays(today, trendingDays))
    .groupBy('articleId')
    .having((eb) =>
      eb.exists(
        tag
          ? eb
              .selectFrom('articleTags')
              .select('tag as id')
              .whereRef('articleTags.articleId', '=', 'articleViews.articleId')
              .where('tag', '=', tag)
          : eb
              .selectFrom('articles')
              .select('id')
              .whereRef('id', '=', 'articleId')
              .where('status', '=', 'approved'),
      ),
    )
    .orderBy((eb) => eb.fn.sum('views'), 'desc')
    .orderBy('articleId', 'desc')
    .limit(count)
    .execute();
  const ever =
    tag || thisWeek.length === count
      ? []
      : await liveArticles(db).orderBy('views', 'desc').orderBy('id', 'desc').limit(count).execute();
  return firstDistinct(count, thisWeek, ever).map(({ id }) => id);
}

/** Recent articles that share the most tags, filled up with the newest. */
export async function relatedArticles(
  { db, recall }: Pick<Platform, 'db' | 'recall'>,
  id: string,
): Promise<ArticleCard[]> {
  const article = await requireLive(db, id);
  const sharedTags = new Map<string, number>();
  for (const tag of new Set(tagsOf(article).sort())) {
    for (const { articleId } of await recall(`newest/${tag}`, () => newestWithTag(db, tag))) {
      if (articleId !== id) sharedTags.set(articleId, (sharedTags.get(articleId) ?? 0) + 1);
    }
  }
  const closest = [...sharedTags].sort(([, a], [, b]) => b - a).map(([articleId]) => ({ id: articleId }));
  const newest =
    closest.length < relatedCount
      ? await newestFirst(liveArticles(db)).where('id', '!=', id).limit(relatedCount).execute()
      : [];
  const related = firstDistinct(relatedCount, closest, newest);
  return recall(`cards/${related.map((each) => each.id).join()}`, () => liveCards(db, related));
}

function newestWithTag(db: Database, tag: string): Promise<{ articleId: string }[]> {
  const tagged = db.selectFrom('articleTags').select('articleId').where('tag', '=', tag);
  return tagged.orderBy('postedAt', 'desc').limit(recentPerTag).execute();
}

function firstDistinct(count: number, ...lists: { id: string }[][]): { id: string }[] {
  return [...new Set(lists.flat().map(({ id }) => id))].slice(0, count).map((id) => ({ id }));
}
