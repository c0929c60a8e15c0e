import { t } from '#contract/messages.ts';
import type { Database } from '#server/platform/database/tables.ts';

/** For a restored site. What was due after its backup has probably gone out, and only an editor can know. */
export async function holdOverdueMail(tx: Database, now: Date): Promise<void> {
  const lastError = t('Its time had passed when the site was restored from a backup. It may have been sent.');
  await tx
    .updateTable('editions')
    .set({ status: 'draft', sendAt: null, lastError })
    .where('status', '=', 'scheduled')
    .where('sendAt', '<=', now.toISOString())
    .execute();
  const overdue = tx
    .selectFrom('articles')
    .select('id')
    .where('status', '=', 'scheduled')
    .where('publishAt', '<=', now.toISOString());
  await tx
    .deleteFrom('storyMailings')
    .where('editionId', 'is', null)
    .where('storyId', 'in', overdue)
    .execute();
}
