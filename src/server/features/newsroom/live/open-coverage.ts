import type { Standing } from '#contract/calls/live.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import { mayReadWhole } from '#server/features/newsroom/articles/article-answers.ts';
import { type CardRow, cardRows } from '#server/features/newsroom/articles/article-rows.ts';
import { hasSpentFreeRead } from '#server/features/newsroom/articles/read-articles.ts';
import { compiledOnce } from '#server/platform/database/compiled-once.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Viewer } from '#server/platform/http/viewer.ts';

const publishedRow = compiledOnce((db, id: string) =>
  cardRows(db, 'shownVersion').where('articles.id', '=', id).where('status', '=', 'approved'),
);

export async function publishedStory(db: Database, slugOrId: string): Promise<CardRow> {
  const [row] = await publishedRow(db, await idBehind(db, 'articles', slugOrId));
  if (!row) throw notFound('article');
  return row;
}

/** Updates are locked exactly when the story's text is. */
export async function standingOf(
  db: Database,
  story: CardRow,
  viewer: Viewer,
): Promise<Omit<Standing, 'change'>> {
  const { id, isLiveBlog, coverageEndedAt: endedAt } = story;
  const isOpen =
    mayReadWhole(story, viewer) || (viewer.account && (await hasSpentFreeRead(db, viewer.account.id, id)));
  if (!isOpen) return { state: 'locked', endedAt };
  return { state: isLiveBlog && !endedAt ? 'running' : 'ended', endedAt };
}
