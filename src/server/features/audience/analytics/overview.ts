import { sql } from 'kysely';
import type { Answer } from '#contract/api.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { articleCounts } from '#server/features/newsroom/articles/article-counts.ts';
import { isIn } from '#server/features/newsroom/review/desk-list.ts';
import { addDays, calendarDay } from '#server/platform/clock.ts';
import { totalOf } from '#server/platform/database/counted-list.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

export async function readOverview(db: Database, now: Date): Promise<Answer<'GET /analytics/overview'>> {
  const today = calendarDay(now, (await readSettings(db)).timeZone);
  const { views } = await db
    .selectFrom('publisherViews')
    .select((eb) => eb.fn.sum<number | null>('views').as('views'))
    .where('day', '>', addDays(today, -30))
    .executeTakeFirstOrThrow();
  const ofPublisher = articleCounts(db, 'postedAt', { publisherId: sql.ref('publishers.id') })
    .where(isIn(undefined))
    .select(sql<number>`coalesce(sum(total), 0)`.as('articles'));
  const byPublisher = await db
    .selectFrom('publishers')
    .select(['name as publisherName', sql<number>`${ofPublisher}`.as('articles')])
    .orderBy('articles', 'desc')
    .orderBy('foldedName')
    .execute();
  const all = articleCounts(db, 'submittedAt');

  return {
    articles: byPublisher.reduce((sum, { articles }) => sum + articles, 0),
    live: await totalOf(all.where(isIn('approved'))),
    waiting: await totalOf(all.where(isIn('pending'))),
    premium: await totalOf(all.where(isIn('premium'))),
    opinionsWaiting: await countRows(db.selectFrom('opinions').where('status', '=', 'pending')),
    viewsLast30Days: views ?? 0,
    byPublisher,
  };
}
