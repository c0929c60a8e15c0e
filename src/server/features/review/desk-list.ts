import { sql, type SqlBool } from 'kysely';
import type { Answer } from '#contract/api.ts';
import type { DeskFilters } from '#contract/calls/review.ts';
import { deskCardOf } from '#server/features/articles/article-door.ts';
import { cardRows, inOrderOf } from '#server/features/articles/article-rows.ts';
import type { ArticleIds } from '#server/features/articles/read-articles.ts';
import { contains, readPage } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { fold } from '#server/platform/fold.ts';

/** Word for word the condition of the index `articles_waiting`, which bound values would not match. */
const awaitsReview = sql<SqlBool>`(status = 'pending' or ("revisionStatus" = 'pending' and status in ('approved', 'scheduled')))`;

export async function listForDesk(db: Database, filters: DeskFilters): Promise<Answer<'GET /articles'>> {
  const { items, total } = await readPage(inOrder(matching(db, filters), filters), filters);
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
  const kept = all.where('status', '!=', 'binned');
  switch (state) {
    case undefined:
      return kept;
    case 'pending':
      return all.where(awaitsReview);
    case 'changesRequested':
      return kept.where((eb) => eb('status', '=', state).or('revisionStatus', '=', state));
    case 'premium':
      return kept.where('isPremium', '=', 1);
    case 'featured':
      return all.where('featuredAt', 'is not', null);
    default:
      return all.where('status', '=', state);
  }
}

/** Publisher and tag are those of the newest version, which is the one that the desk sees. */
function matching(db: Database, { status, search, kind, publisher, tag }: DeskFilters): ArticleIds {
  let articles = articlesIn(db, status);
  if (search) articles = articles.where(contains('foldedTitle', search));
  if (kind) articles = articles.where('revisionStatus', kind === 'edit' ? 'is not' : 'is', null);
  if (!publisher && !tag) return articles;

  return articles.where((eb) => {
    let newest = eb
      .selectFrom('revisions')
      .select('articleId')
      .whereRef('articleId', '=', 'articles.id')
      .whereRef('revisions.version', '=', 'articles.version');
    if (publisher) {
      const named = db.selectFrom('publishers').select('id').where('foldedName', '=', fold(publisher));
      newest = newest.where('revisions.publisherId', '=', named);
    }
    if (tag) newest = newest.where(sql<SqlBool>`replace(tags, ${JSON.stringify(tag)}, '') <> tags`);
    return eb.exists(newest);
  });
}

function inOrder(articles: ArticleIds, { status, order }: DeskFilters): ArticleIds {
  const isSchedule = status === 'scheduled';
  const time = isSchedule ? 'publishAt' : status === 'binned' ? 'binnedAt' : 'submittedAt';
  const direction = (order ? order === 'oldest' : isSchedule) ? 'asc' : 'desc';
  return articles.orderBy(time, direction).orderBy('id', direction);
}
