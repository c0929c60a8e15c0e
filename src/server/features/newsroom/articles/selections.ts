import { sql } from 'kysely';
import type { ArticleCard } from '#contract/calls/articles.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { addDays, calendarDay } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Platform } from '#server/platform/platform.ts';
import { eachStoryOnce, hasTranslations, inReadersLanguage } from './each-story-once.ts';
import { liveArticles, liveCards, newestFirst, requireLive } from './read-articles.ts';
import { tagsOf } from './tags-of.ts';

export const featuredCount = 2;
export const trendingCount = 6;
const trendingDays = 7;
const relatedCount = 6;
const recentPerTag = 30;

/** The latest to be featured first, in the reader's language. */
export async function featuredIds(db: Database): Promise<string[]> {
  const chosen = db.selectFrom('articles').select('id').where('featuredAt', 'is not', null);
  return inReadersLanguage(db, idsOf(await chosen.orderBy('featuredAt', 'desc').execute()));
}

export async function featuredArticles(db: Database): Promise<ArticleCard[]> {
  const chosen = (await featuredIds(db)).map((id) => ({ id }));
  const newest = newestFirst(await eachStoryOnce(db, liveArticles(db))).limit(featuredCount);
  return liveCards(db, firstDistinct(featuredCount, chosen, await newest.execute()));
}

export async function trendingArticles(db: Database, now: Date): Promise<ArticleCard[]> {
  return liveCards(
    db,
    (await mostReadIds(db, now, trendingCount)).map((id) => ({ id })),
  );
}

/** This week's, filled up with the most read ever. Within a tag, only this week's. A story's languages count together. */
export async function mostReadIds(db: Database, now: Date, count: number, tag = ''): Promise<string[]> {
  const today = calendarDay(now, (await readSettings(db)).timeZone);
  const byArticle = db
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
    );
  const isTranslated = await hasTranslations(db);
  const ranked = isTranslated
    ? db
        .selectFrom(byArticle.select(sql<number>`sum(views)`.as('week')).as('viewed'))
        .innerJoin('articles', 'articles.id', 'viewed.id')
        .select(sql<string>`min(articles.id)`.as('id'))
        .groupBy(sql`coalesce("storyId", articles.id)`)
        .orderBy(sql`sum(week)`, 'desc')
        .orderBy(sql`min(articles.id)`, 'desc')
        .limit(count)
    : byArticle
        .orderBy(sql`sum(views)`, 'desc')
        .orderBy('articleId', 'desc')
        .limit(count);
  const thisWeek = await ranked.execute();
  const ever =
    tag || thisWeek.length === count
      ? []
      : await (
          await eachStoryOnce(db, liveArticles(db))
        )
          .orderBy('views', 'desc')
          .orderBy('id', 'desc')
          .limit(count)
          .execute();
  const ids = idsOf([...thisWeek, ...ever]);
  return (isTranslated ? await inReadersLanguage(db, ids) : [...new Set(ids)]).slice(0, count);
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
  const isTranslated = await recall('hasTranslations', () => hasTranslations(db));
  // Its own story stands first, so that no language of it is left once that is cut off.
  const others = async (ids: string[]): Promise<string[]> =>
    (isTranslated ? await inReadersLanguage(db, [id, ...ids]) : [...new Set([id, ...ids])]).slice(1);
  let ids = await others([...sharedTags].sort(([, a], [, b]) => b - a).map(([articleId]) => articleId));
  if (ids.length < relatedCount) {
    const newest = newestFirst(await eachStoryOnce(db, liveArticles(db))).limit(relatedCount + 1);
    ids = await others([...ids, ...idsOf(await newest.execute())]);
  }
  const related = ids.slice(0, relatedCount).map((each) => ({ id: each }));
  return recall(`cards/${related.map((each) => each.id).join()}`, () => liveCards(db, related));
}

function newestWithTag(db: Database, tag: string): Promise<{ articleId: string }[]> {
  const tagged = db.selectFrom('articleTags').select('articleId').where('tag', '=', tag);
  return tagged.orderBy('postedAt', 'desc').limit(recentPerTag).execute();
}

function idsOf(rows: { id: string }[]): string[] {
  return rows.map(({ id }) => id);
}

function firstDistinct(count: number, ...lists: { id: string }[][]): { id: string }[] {
  return [...new Set(idsOf(lists.flat()))].slice(0, count).map((id) => ({ id }));
}
