import type { Answer } from '#contract/api.ts';
import { articlesIn } from '#server/features/review/desk-list.ts';
import { readSettings } from '#server/features/site/site-settings.ts';
import { addDays, calendarDay } from '#server/platform/clock.ts';
import { countRows } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';

export async function readOverview(db: Database, now: Date): Promise<Answer<'GET /analytics/overview'>> {
  const today = calendarDay(now, (await readSettings(db)).timeZone);
  const { views } = await db
    .selectFrom('publisherViews')
    .select((eb) => eb.fn.sum<number | null>('views').as('views'))
    .where('day', '>', addDays(today, -30))
    .executeTakeFirstOrThrow();
  const byPublisher = await db
    .selectFrom('publishers')
    .leftJoin('articles', (join) =>
      join.onRef('articles.publisherId', '=', 'publishers.id').on('status', '!=', 'binned'),
    )
    .select((eb) => ['name as publisherName', eb.fn.count<number>('articles.id').as('articles')])
    .groupBy('publishers.id')
    .orderBy('articles', 'desc')
    .orderBy('foldedName')
    .execute();

  return {
    articles: byPublisher.reduce((sum, { articles }) => sum + articles, 0),
    live: await countRows(articlesIn(db, 'approved')),
    waiting: await countRows(articlesIn(db, 'pending')),
    premium: await countRows(articlesIn(db, 'premium')),
    opinionsWaiting: await countRows(db.selectFrom('opinions').where('status', '=', 'pending')),
    viewsLast30Days: views ?? 0,
    byPublisher,
  };
}
