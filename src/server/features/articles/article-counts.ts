import type { Expression } from 'kysely';
import type { Counts } from '#server/platform/database/counted-list.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';

type SortedBy = Tables['articleCounts']['sortedBy'];

interface Filing {
  /** Stands alone: an author's articles are not counted by publisher or tag. */
  authorId?: string;
  publisherId?: string | Expression<string>;
  tag?: string;
}

/** Of articles in every state. Conditions on `status`, `revisionStatus` and `isPremium` narrow them. */
export function articleCounts(
  db: Database,
  sortedBy: SortedBy,
  filing: Filing = {},
): Counts<'articleCounts'> {
  const { authorId = '', publisherId = '', tag = '' } = filing;
  return db
    .selectFrom('articleCounts')
    .where('sortedBy', '=', sortedBy)
    .where('tag', '=', tag)
    .where('authorId', '=', authorId)
    .where('publisherId', '=', publisherId);
}

export function liveCounts(db: Database, filing?: Filing): Counts<'articleCounts'> {
  return articleCounts(db, 'postedAt', filing).where('status', '=', 'approved');
}
