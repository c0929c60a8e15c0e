import { followOriginalsAccess } from '#server/features/newsroom/articles/access.ts';
import { stampOf } from './article-stamp.ts';
import { isCleared } from '#contract/article-status.ts';
import { changeState, readState } from '#server/features/newsroom/articles/article-state.ts';
import { showVersion, takeDown } from '#server/features/newsroom/articles/go-live.ts';
import { storeRevision } from '#server/features/newsroom/articles/revision.ts';
import {
  type ArchivedArticle,
  stateOf,
  storeArchive,
} from '#server/features/newsroom/articles/store-archive.ts';
import { scheduleImported } from '#server/features/newsroom/review/schedule.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { foldTitle } from '#server/platform/fold.ts';

export interface Stored {
  targetId: string;
  /** Tells later whether anybody has changed it here. */
  stamp: string;
}

export async function addArticles(tx: Database, articles: ArchivedArticle[], act: Act): Promise<Stored[]> {
  const ids = await storeArchive(tx, articles, act);
  const stored: Stored[] = [];
  for (const [index, article] of articles.entries()) {
    const targetId = ids[index] ?? '';
    const state = stateOf(article);
    if (state.publishAt) await scheduleImported(tx, targetId, state.publishAt, act);
    stored.push({ targetId, stamp: stampOf({ ...state, version: 1 }) });
  }
  return stored;
}

/** The earlier text stays in the article's history. */
export async function updateArticle(
  tx: Database,
  id: string,
  article: ArchivedArticle,
  act: Act,
): Promise<Stored> {
  const earlier = await readState(tx, id);
  const state = { ...stateOf(article), version: earlier.version + 1, authorId: article.authorId };
  if (isCleared(earlier) && state.status !== 'approved') {
    await takeDown(tx, earlier, state, act);
    await tx.updateTable('articles').set({ publishAt: state.publishAt }).where('id', '=', id).execute();
  } else await changeState(tx, earlier, state);
  if (article.language && !earlier.storyId)
    await tx.updateTable('articles').set({ language: article.language }).where('id', '=', id).execute();
  await followOriginalsAccess(tx, earlier.storyId, act);
  await storeRevision(tx, id, state.version, article.copy, act, { isImported: true });
  // The slug that it brought stays as long as its title does.
  const keepsSlugs = foldTitle(earlier.foldedTitle) === foldTitle(article.copy.title);
  await showVersion(tx, id, state.version, act, { keepsSlugs, isImported: true });
  if (state.publishAt) await scheduleImported(tx, id, state.publishAt, act);
  return { targetId: id, stamp: stampOf(state) };
}
