import type { StoryMailing } from '#contract/calls/editions.ts';
import type { ListPart } from '#contract/delivery.ts';
import { t } from '#contract/messages.ts';
import { requireMail } from '#server/features/audience/delivery/start-sending.ts';
import { liveCards } from '#server/features/newsroom/articles/read-articles.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, type SiteEvent } from '#server/platform/events.ts';
import { conflict, notFound, Problem } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { requireOpenList, sendNow } from './send-edition.ts';

export async function readMailing(db: Database, storyId: string): Promise<{ mailing: StoryMailing }> {
  checkStoryId(storyId);
  const mailing = await db
    .selectFrom('storyMailings')
    .selectAll()
    .where('storyId', '=', storyId)
    .executeTakeFirst();
  return { mailing: mailing ?? null };
}

export function mailStory(
  db: Database,
  storyId: string,
  to: { listId: string; part: ListPart },
  act: Act,
): Promise<void> {
  return inTransaction(db, async (tx) => {
    checkStoryId(storyId);
    await requireMail(tx);
    await requireOpenList(tx, to.listId);
    await tx
      .insertInto('storyMailings')
      .values({ storyId, ...to })
      .onConflict((taken) =>
        taken.column('storyId').doUpdateSet(to).where('storyMailings.editionId', 'is', null),
      )
      .execute();
    await sendIfLive(tx, storyId, act);
  });
}

export async function forgetMailing(db: Database, storyId: string): Promise<void> {
  await db
    .deleteFrom('storyMailings')
    .where('storyId', '=', storyId)
    .where('editionId', 'is', null)
    .execute();
  if ((await readMailing(db, storyId)).mailing) throw conflict(t('This story has been mailed already.'));
}

/** Mail that cannot go never keeps a story from being published. Its edition then says why, and it can be mailed later. */
export async function mailAsPublished(tx: Database, event: SiteEvent): Promise<void> {
  if (event.name !== 'articles.wentLive') return;
  const waiting = await tx
    .selectFrom('storyMailings')
    .select('storyId')
    .where('storyId', 'in', event.ids)
    .where('editionId', 'is', null)
    .execute();
  for (const { storyId } of waiting) {
    try {
      await sendIfLive(tx, storyId, event.act);
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      await tx
        .updateTable('editions')
        .set({ status: 'stopped', lastError: error.message, startedAt: event.act.at.toISOString() })
        .where((eb) => eb.and({ storyId, status: 'draft' }))
        .execute();
      await tx.deleteFrom('storyMailings').where('storyId', '=', storyId).execute();
    }
  }
}

/** A new draft has no row until its first save, so any id of that shape is taken. */
function checkStoryId(id: string): void {
  if (!/^[\w-]{16,64}$/.test(id)) throw notFound('article');
}

async function sendIfLive(tx: Database, storyId: string, act: Act): Promise<void> {
  const [story] = await liveCards(tx, [{ id: storyId }]);
  if (!story) return;
  const id = newId();
  const to = await tx
    .updateTable('storyMailings')
    .set({ editionId: id })
    .where('storyId', '=', storyId)
    .where('editionId', 'is', null)
    .returning(['listId', 'part'])
    .executeTakeFirst();
  if (!to) return;
  const now = act.at.toISOString();
  const words = { subject: story.articleTitle, preview: story.standfirst };
  const edition = await tx
    .insertInto('editions')
    .values({ id, storyId, ...to, ...words, createdBy: act.actorId, createdAt: now, updatedAt: now })
    .returningAll()
    .executeTakeFirstOrThrow();
  await sendNow(tx, edition, act);
}
