import { fileIdsIn } from '#contract/files.ts';
import { t } from '#contract/messages.ts';
import { can } from '#contract/permissions.ts';
import { storedArticle } from '#server/features/newsroom/articles/read-articles.ts';
import { publicPages } from '#server/features/newsroom/pages/pages.ts';
import { inBatches } from '#server/platform/database/queries.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';
import { type Account, type Viewer, visitor } from '#server/platform/http/viewer.ts';

/** The one place that knows which texts can show a file: a live article, as far as the viewer may read it, or a page. */
export async function isFileShownTo(db: Database, fileId: string, viewer: Viewer): Promise<boolean> {
  const holders = await db
    .selectFrom('fileUses')
    .innerJoin('articles', 'articles.id', 'articleId')
    .select('articles.id')
    .where('fileId', '=', fileId)
    .where('status', '=', 'approved')
    .orderBy('isPremium')
    .execute();
  for (const { id } of holders) {
    if (fileIdsIn((await storedArticle(db, id, viewer)).articleBody).includes(fileId)) return true;
  }
  const pages = publicPages(db).select('slug').where('html', 'like', `%/files/${fileId}/%`);
  return (await pages.executeTakeFirst()) !== undefined;
}

/** A link is easily missed in review, and approving it would open a closed file to everybody. */
export async function refuseClosedFiles(
  db: Database,
  html: string | null,
  earlierHtml: string | null,
  writer: Account,
): Promise<void> {
  const earlier = new Set(fileIdsIn(earlierHtml));
  const added = fileIdsIn(html).filter((id) => !earlier.has(id));
  for (const ids of inBatches(added, 500)) {
    const files = await db.selectFrom('files').select(['id', 'ownerId']).where('id', 'in', ids).execute();
    for (const file of files) {
      if (can(writer, 'files.read', file) || (await isFileShownTo(db, file.id, visitor))) continue;
      throw invalidField(
        'articleBody',
        t('The text links to a file that is not public: {address}. Remove that link.', {
          address: `/files/${file.id}/…`,
        }),
      );
    }
  }
}
