import { type ShareChannel, shareChannels } from '#contract/choices.ts';
import { compiledOnce } from '#server/platform/database/compiled-once.ts';
import type { Database } from '#server/platform/database/tables.ts';

const shareRows = compiledOnce((db, articleId: string) =>
  db.selectFrom('articleShares').selectAll().where('articleId', '=', articleId),
);

export async function sharesOf(db: Database, articleId: string): Promise<Record<ShareChannel, number>> {
  const rows = await shareRows(db, articleId);
  const counts = shareChannels.map((name) => [
    name,
    rows.find(({ channel }) => channel === name)?.shares ?? 0,
  ]);
  return Object.fromEntries(counts) as Record<ShareChannel, number>;
}

export async function addShares(
  db: Database,
  articleId: string,
  channel: ShareChannel,
  shares: number,
): Promise<void> {
  await db
    .insertInto('articleShares')
    .values({ articleId, channel, shares })
    .onConflict((conflict) =>
      conflict
        .columns(['articleId', 'channel'])
        .doUpdateSet((eb) => ({ shares: eb('articleShares.shares', '+', shares) })),
    )
    .execute();
}
