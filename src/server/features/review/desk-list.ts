import type { Answer } from '#contract/api.ts';
import type { DeskFilters } from '#contract/calls/review.ts';
import { deskCardOf } from '#server/features/articles/article-door.ts';
import { cardRows, inOrderOf } from '#server/features/articles/article-rows.ts';
import type { ArticleIds } from '#server/features/articles/read-articles.ts';
import { contains, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { awaitsReview } from './decide.ts';

export async function listForDesk(db: Database, filters: DeskFilters): Promise<Answer<'GET /articles'>> {
  let articles = articlesIn(db, filters.status);
  if (filters.search) articles = articles.where(contains('foldedTitle', filters.search));
  const { items, total } = await readPage(
    articles.orderBy('submittedAt', 'desc').orderBy('id', 'desc'),
    filters,
  );
  const rows = await inOrderOf(cardRows(db, 'version'), items);
  return {
    articles: rows.map(deskCardOf),
    currentPage: filters.page,
    totalPages: Math.ceil(total / filters.limit),
    total,
  };
}

export function articlesIn(db: Database, state: DeskFilters['status']): ArticleIds {
  const all = db.selectFrom('articles').select('id');
  switch (state) {
    case undefined:
      return all;
    case 'pending':
      return all.where(awaitsReview);
    case 'premium':
      return all.where('isPremium', '=', 1);
    case 'featured':
      return all.where('featuredAt', 'is not', null);
    default:
      return all.where('status', '=', state);
  }
}
