import { type Expression, expressionBuilder, type SelectQueryBuilder, type SqlBool } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { ArchiveFilters } from '#contract/calls/archive.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { marksOf } from '#server/features/newsroom/articles/access.ts';
import { deskCardOf } from '#server/features/newsroom/articles/article-answers.ts';
import { cardRows, inOrderOf } from '#server/features/newsroom/articles/article-rows.ts';
import { findPublisherId } from '#server/features/newsroom/publishers/publishers.ts';
import { isIn } from '#server/features/newsroom/review/desk-list.ts';
import { startOfDay } from '#server/platform/clock.ts';
import { seekPage } from '#server/platform/database/counted-list.ts';
import { countRows, holdsWords, readPage } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

type Entries = SelectQueryBuilder<Tables, 'archiveEntries', { id: string }>;
type Filters = Partial<Omit<ArchiveFilters, 'publisher'>> & { publisherId?: string };

/** Goes by the version that readers see, since an edit that waits may never be approved. */
export async function listArchive(db: Database, filters: ArchiveFilters): Promise<Page<DeskCard>> {
  // As a value, not a subquery, so that PostgreSQL knows how many rows it passes.
  const publisherId = filters.publisher ? ((await findPublisherId(db, filters.publisher)) ?? '') : undefined;
  const { items, total } = await findPage(db, { ...filters, publisherId });
  return { items: (await inOrderOf(cardRows(db, 'shownVersion'), items)).map(deskCardOf), total };
}

/** In no order yet. */
export function entriesOf(db: Database, filters: Filters, timeZone: string): Entries {
  const { start, end } = spanOf(filters, timeZone);
  const articles = db.selectFrom('articles').select('id');
  let entries = db.selectFrom('archiveEntries').select('articleId as id').where(isMarked(filters));
  if (start) entries = entries.where('at', '>=', start);
  if (end) entries = entries.where('at', '<', end);
  if (filters.search)
    entries = entries.where('articleId', 'in', articles.where(holdsWords('foldedTitle', filters.search)));
  if (filters.status === 'featured')
    entries = entries.where('articleId', 'in', articles.where(isIn('featured')));
  return entries;
}

async function findPage(db: Database, filters: ArchiveFilters & Filters): Promise<Page<{ id: string }>> {
  const { timeZone } = await readSettings(db);
  const rows = entriesOf(db, filters, timeZone);
  if (filters.search || filters.status === 'featured')
    return readPage(rows.orderBy('at', 'desc').orderBy('articleId', 'desc'), filters);

  // A range of days may hold only a part of its first and last month, so those are counted now.
  const { start, end } = spanOf(filters, timeZone);
  const [first, last] = [start?.slice(0, 7), end?.slice(0, 7)];
  let counts = db.selectFrom('archiveCounts').where(isMarked(filters));
  if (first) counts = counts.where('month', '>', first);
  if (last) counts = counts.where('month', '<', last);
  const partMonths = [];
  for (const month of new Set([first, last])) {
    if (!month) continue;
    const length = await countRows(rows.where('at', '>=', month).where('at', '<', `${month}~`));
    partMonths.push({ month, length });
  }
  return seekPage({ rows, counts, partMonths, time: 'at' }, filters);
}

function spanOf({ from, to }: Filters, timeZone: string): { start?: string; end?: string } {
  return { start: from && startOfDay(from, timeZone), end: to && startOfDay(to, timeZone, 1) };
}

/** A condition on entries and on their counts alike. */
function isMarked({ author = '', tag = '', status, access, publisherId }: Filters): Expression<SqlBool> {
  const eb = expressionBuilder<Tables, 'archiveEntries'>();
  const state =
    status === 'cleared'
      ? eb('status', 'in', ['approved', 'scheduled'])
      : isIn(status === 'featured' ? undefined : status);
  return eb.and([eb.and({ personId: author, tag, publisherId, ...(access && marksOf(access)) }), state]);
}
