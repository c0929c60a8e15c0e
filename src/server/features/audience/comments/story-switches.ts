import type { StorySwitches } from '#contract/calls/comments.ts';
import { can } from '#contract/permissions.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import type { Act } from '#server/platform/act.ts';
import { compiledOnce } from '#server/platform/database/compiled-once.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { record } from '#server/platform/events.ts';
import { notFound } from '#server/platform/http/problem.ts';
import type { Account } from '#server/platform/http/viewer.ts';

const switchRows = compiledOnce((db, articleId: string) =>
  db.selectFrom('storySwitches').select(['comments', 'ratings']).where('articleId', '=', articleId),
);

export async function switchesOf(db: Database, articleId: string): Promise<StorySwitches> {
  return (await switchRows(db, articleId))[0] ?? { comments: 'site', ratings: 'site' };
}

export function isSwitchedOn(forStory: StorySwitches['comments'], isOnForSite: boolean): boolean {
  return forStory === 'site' ? isOnForSite : forStory !== 'off';
}

export async function takesRatings(db: Database, articleId: string): Promise<boolean> {
  return isSwitchedOn((await switchesOf(db, articleId)).ratings, (await readSettings(db)).showsRatings);
}

export async function requireSwitchable(db: Database, id: string, account: Account): Promise<void> {
  const story = await db.selectFrom('articles').select('authorId').where('id', '=', id).executeTakeFirst();
  if (!story || !can(account, 'comments.switch', { ownerId: story.authorId })) throw notFound('article');
}

/** False if nothing changed. */
export async function setSwitches(
  tx: Database,
  articleId: string,
  changes: Partial<StorySwitches>,
  act: Act,
): Promise<boolean> {
  const earlier = await switchesOf(tx, articleId);
  const changed = (['comments', 'ratings'] as const).filter((name) => changes[name] && changes[name] !== earlier[name]);
  if (changed.length === 0) return false;
  await tx
    .insertInto('storySwitches')
    .values({ articleId, ...changes })
    .onConflict((conflict) => conflict.column('articleId').doUpdateSet(changes))
    .execute();
  for (const name of changed) await record(tx, act, `article.${name}Switched`, articleId, { to: changes[name] ?? 'site' });
  return true;
}
