import { t } from '#contract/messages.ts';
import { mayWorkOn } from '#server/features/newsroom/articles/article-answers.ts';
import {
  type AsRead,
  changeState,
  checkAsSeen,
  readState,
} from '#server/features/newsroom/articles/article-state.ts';
import { showVersion } from '#server/features/newsroom/articles/go-live.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

/** Call this inside a transaction. The approved text is the newest again, and the edit stays in the history. */
export async function discardEdit(tx: Database, seen: AsRead, account: Account, act: Act): Promise<void> {
  const { id } = seen;
  const article = await readState(tx, id);
  if (article.status === 'binned' || !mayWorkOn(article, account)) throw notFound('article');
  if (!article.revisionStatus) {
    throw conflict(
      t('This article has no edit to discard. It may have been approved or discarded since.'),
      'already-decided',
    );
  }
  checkAsSeen(article, seen);

  // The approved text takes a new number, so that a decision which names the edit's is refused.
  const version = article.version + 1;
  await changeState(tx, article, { version, revisionStatus: null, declineReason: null });
  await tx
    .updateTable('revisions')
    .set({ version })
    .where('articleId', '=', id)
    .where('version', '=', article.shownVersion)
    .execute();
  await tx
    .updateTable('articles')
    .set({ translatedFrom: version })
    .where('storyId', '=', id)
    .where('translatedFrom', '=', article.shownVersion)
    .execute();
  await showVersion(tx, id, version, act);
  await record(tx, act, 'article.editDiscarded', id);
}
