import type { SelectQueryBuilder } from 'kysely';
import type { Page } from '#contract/call.ts';
import type { ArchiveFilters } from '#contract/calls/archive.ts';
import type { DeskCard } from '#contract/calls/articles.ts';
import type { Paging } from '#contract/fields.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { marksOf } from '#server/features/newsroom/articles/access.ts';
import { deskCardOf } from '#server/features/newsroom/articles/article-answers.ts';
import { cardRows, inOrderOf } from '#server/features/newsroom/articles/article-rows.ts';
import { findPublisherId } from '#server/features/newsroom/publishers/publishers.ts';
import { isIn } from '#server/features/newsroom/review/desk-list.ts';
import { startOfDay } from '#server/platform/clock.ts';
import { countRows, holdsWords } from '#server/platform/database/queries.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

type Entries = SelectQueryBuilder<Tables, 'archiveEntries', { id: string }>;

/** Goes by the version that readers see, since an edit that waits may never be approved. */
export async function listArchive(db: Database, filters: ArchiveFilters): Promise<Page<DeskCard>> {
  let entries = entriesOf(db, filters, (await readSettings(db)).timeZone);
  // As a value, not a subquery, so that PostgreSQL knows how many rows it passes.
  if (filters.publisher)
    entries = entries.where('publisherId', '=', (await findPublisherId(db, filters.publisher)) ?? '');
  const total = await countRows(entries);
  const rows = await inOrderOf(cardRows(db, 'shownVersion'), await fromNearerEnd(entries, total, filters));
  return { items: rows.map(deskCardOf), total };
}

/** In no order yet. */
export function entriesOf(
  db: Database,
  filters: Partial<Omit<ArchiveFilters, 'publisher'>>,
  timeZone: string,
): Entries {
  const { status, author = '', tag = '', access, from, to, search } = filters;
  const articles = db.selectFrom('articles').select('id');
  let entries = db
    .selectFrom('archiveEntries')
    .select('articleId as id')
    .where('personId', '=', author)
    .where('tag', '=', tag);
  if (from) entries = entries.where('at', '>=', startOfDay(from, timeZone));
  if (to) entries = entries.where('at', '<', startOfDay(to, timeZone, 1));
  if (access) entries = entries.where((eb) => eb.and(marksOf(access)));
  if (search) entries = entries.where('articleId', 'in', articles.where(holdsWords('foldedTitle', search)));
  if (status === 'featured') return entries.where('articleId', 'in', articles.where(isIn(status)));
  if (status === 'cleared') return entries.where('status', 'in', ['approved', 'scheduled']);
  return entries.where(isIn(status));
}

/** So no page skips more than half of the list. */
async function fromNearerEnd(
  entries: Entries,
  total: number,
  { page, limit }: Paging,
): Promise<{ id: string }[]> {
  const before = (page - 1) * limit;
  const length = Math.min(limit, total - before);
  if (length <= 0) return [];
  const after = total - before - length;
  const direction = before <= after ? 'desc' : 'asc';
  const found = await entries
    .orderBy('at', direction)
    .orderBy('articleId', direction)
    .limit(length)
    .offset(Math.min(before, after))
    .execute();
  return direction === 'desc' ? found : found.toReversed();
}
