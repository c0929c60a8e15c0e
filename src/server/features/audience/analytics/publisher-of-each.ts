import { sql } from 'kysely';
import type { Answer } from '#contract/api.ts';
import type { Paging } from '#contract/fields.ts';
import { articleCounts } from '#server/features/newsroom/articles/article-counts.ts';
import { seekPage } from '#server/platform/database/counted-list.ts';
import type { Database } from '#server/platform/database/tables.ts';

export function publisherOfEach(db: Database, paging: Paging): Promise<Answer<'GET /analyticsArticles'>> {
  const publisherName = sql<string>`(select name from publishers where publishers.id = "publisherId")`;
  const rows = db
    .selectFrom('articles')
    .where('status', '!=', 'binned')
    .select(['id as _id', publisherName.as('publisherName'), 'status']);
  const counts = articleCounts(db, 'submittedAt').where('status', '!=', 'binned');
  return seekPage({ rows, counts, time: 'submittedAt' }, paging);
}
