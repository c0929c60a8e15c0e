import { goLive } from '#server/features/newsroom/articles/go-live.ts';
import { publishOnTime, schedule } from '#server/features/newsroom/articles/set-time.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { handleJob, type JobHandler } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';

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
