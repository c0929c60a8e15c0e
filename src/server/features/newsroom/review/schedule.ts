import type { EventFacts } from '#contract/events.ts';
import { goLive } from '#server/features/newsroom/articles/go-live.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { enqueue, handleJob, type JobHandler, type JobKind } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';

const publishOnTime: JobKind<{ id: string; publishAt: string }> = { name: 'publish-on-time' };

/** Called inside the transaction that gives the article its time. */
export async function schedule(
  tx: Database,
  id: string,
  facts: EventFacts['article.scheduled'],
  act: Act,
): Promise<void> {
  const { publishAt } = facts;
  await enqueue(tx, publishOnTime, { id, publishAt }, new Date(publishAt));
  await record(tx, act, 'article.scheduled', id, facts);
}

export function scheduleImported(tx: Database, id: string, publishAt: string, act: Act): Promise<void> {
  return schedule(tx, id, { publishAt, isEdit: false, isImported: true }, act);
}

/** A job is never withdrawn: once its article has another time or state, it matches nothing. */
export function scheduledPublishing({ db, clock }: Platform): JobHandler {
  const job = handleJob(publishOnTime, async ({ id, publishAt }) => {
    const act = { actorId: null, at: clock.now() };
    await inTransaction(db, async (tx) => {
      // Writing the row locks it.
      const due = await tx
        .updateTable('articles')
        .set({ publishAt })
        .where('id', '=', id)
        .where('status', '=', 'scheduled')
        .where('publishAt', '=', publishAt)
        .returning('shownVersion')
        .executeTakeFirst();
      if (!due) return;
      await goLive(tx, [id], act, { firstDate: publishAt });
      await record(tx, act, 'article.published', id, { version: due.shownVersion });
    });
  });
  return { ...job, isPunctual: true };
}
