import type { Answer } from '#contract/api.ts';
import { readState } from '#server/features/newsroom/articles/article-state.ts';
import { readEarlierText } from '#server/features/newsroom/drafts/read-history.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { SiteEvent } from '#server/platform/events.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import type { News } from './notify.ts';

/** Changes that follow one another are shown as one, so that a second does not hide the first. */
export async function newsOfChanges(
  tx: Database,
  { subjectId, fromVersion, toVersion, isBeingApproved }: SiteEvent<'article.copyEdited'>,
): Promise<News> {
  const earlier = await tx
    .selectFrom('notifications')
    .select(['fromVersion', 'readAt'])
    .where('articleId', '=', subjectId)
    .where('toVersion', '=', fromVersion)
    .executeTakeFirst();
  return {
    kind: 'edited',
    changes: { fromVersion: earlier?.fromVersion ?? fromVersion, toVersion },
    isRepeat: isBeingApproved || earlier?.readAt === null,
  };
}

/** Changes that are approved in the same stroke are told with the approval, and not beside it. */
export async function takeChangesOf(tx: Database, { subjectId, act }: SiteEvent): Promise<News['changes']> {
  const { shownVersion } = await readState(tx, subjectId);
  return tx
    .deleteFrom('notifications')
    .where((eb) =>
      eb.and({
        articleId: subjectId,
        kind: 'edited',
        toVersion: shownVersion,
        actorId: act.actorId,
        at: act.at.toISOString(),
      }),
    )
    .returning(['fromVersion', 'toVersion'])
    .executeTakeFirst();
}

/** Discarding an edit gives the approved text a new number. */
export async function followRenumbering(tx: Database, articleId: string): Promise<void> {
  const { shownVersion } = await readState(tx, articleId);
  const versions = tx.selectFrom('revisions').select('version').where('revisions.articleId', '=', articleId);
  await tx
    .updateTable('notifications')
    .set({ toVersion: shownVersion })
    .where('articleId', '=', articleId)
    .where('toVersion', 'not in', versions)
    .execute();
}

export async function readDeskChanges(
  db: Database,
  articleId: string,
  account: Account,
): Promise<Answer<'GET /myArticles/:id/changes'>> {
  const news = await db
    .selectFrom('notifications')
    .leftJoin('users', 'users.id', 'actorId')
    .select(['fromVersion', 'toVersion', 'at', 'users.name as editorName'])
    .where('userId', '=', account.id)
    .where('articleId', '=', articleId)
    .where('toVersion', 'is not', null)
    .orderBy('toVersion', 'desc')
    .executeTakeFirst();
  if (!news?.fromVersion || !news.toVersion) throw notFound('notification');
  return {
    before: await readEarlierText(db, `${articleId}-${news.fromVersion}`, account),
    after: await readEarlierText(db, `${articleId}-${news.toVersion}`, account),
    editorName: news.editorName,
    at: news.at,
  };
}
