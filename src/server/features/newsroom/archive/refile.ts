import { type ArticleState, changeState } from '#server/features/newsroom/articles/article-state.ts';
import { showVersion } from '#server/features/newsroom/articles/go-live.ts';
import { type Copy, storeRevision } from '#server/features/newsroom/articles/revision.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';

/**
 * Call this inside a transaction. It files the shown version anew, as a minor change. An author's edit stays
 * the newest version, in the state that it had, and takes the change too, so that approving it undoes nothing.
 */
export async function refile(
  tx: Database,
  article: ArticleState,
  act: Act,
  filingOf: (copy: Copy) => Partial<Pick<Copy, 'tags' | 'publisherId'>>,
): Promise<void> {
  const { id, version, shownVersion } = article;
  const copies = await tx
    .selectFrom('revisions')
    .selectAll()
    .where('articleId', '=', id)
    .where('version', 'in', [shownVersion, version])
    .orderBy('version')
    .execute();
  await changeState(tx, article, { version: version + copies.length });
  for (const [place, copy] of copies.entries())
    await storeRevision(tx, id, version + 1 + place, { ...copy, ...filingOf(copy) }, act, {
      isCarriedOver: true,
    });
  await showVersion(tx, id, version + 1, act, { isMinor: true, keepsSlugs: true });
}
