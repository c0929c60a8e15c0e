import { threadsOf } from '#server/features/newsroom/margin-comments/read-threads.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Records } from './records.ts';

export type MarginRecords = Records['articles']['marginComments'];
type Reply = MarginRecords[number]['replies'][number];

/** Reads the margin comments of some stories, and gives those of each. */
export async function marginsOf(
  db: Database,
  column: 'draftId' | 'articleId',
  ids: string[],
): Promise<(id: string) => MarginRecords> {
  const rows = await db
    .selectFrom('marginComments')
    .selectAll()
    .where(column, 'in', ids)
    .orderBy('at')
    .orderBy('id')
    .execute();
  return (id) =>
    threadsOf(rows.filter((row) => row[column] === id)).map(({ first, replies, ...anchors }) => ({
      ...wordsOf(first),
      ...anchors,
      resolvedAt: first.resolvedAt,
      resolverId: first.resolverId,
      replies: replies.map(wordsOf),
    }));
}

function wordsOf({ at, authorId, text }: Reply): Reply {
  return { at, authorId, text };
}
