import { fileIdsIn } from '#contract/files.ts';
import { graceMs, longAgo } from '#server/features/base/pictures/clean-up.ts';
import { findUploadsInUse } from '#server/features/base/pictures/picture-places.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import {
  enqueue,
  handleJob,
  type JobHandler,
  type JobKind,
  recurringJob,
} from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import { removeFile } from './keep-file.ts';
import { storeOf } from './stores.ts';

const deleteGivenUp: JobKind<null> = { name: 'delete-given-up-files' };

export function fileJobs({ db, settings, clock }: Platform): JobHandler[] {
  return [
    handleJob(removeFile, (file) => storeOf(settings, file).remove(file.id)),
    handleJob(deleteGivenUp, () => cleanUpFiles(db, clock.now())),
    recurringJob('clean-up-files', day, () => cleanUpFiles(db, clock.now())),
  ];
}

/** Call this inside the transaction that deletes an account. Its unused uploads get no grace. */
export async function giveFilesUp(tx: Database, { id }: { id: string }, now: Date): Promise<void> {
  const own = tx.updateTable('files').set({ unusedSince: longAgo }).where('ownerId', '=', id);
  if ((await own.executeTakeFirst()).numUpdatedRows > 0n) await enqueue(tx, deleteGivenUp, null, now);
}

/** A file that a text takes up during the scan loses its mark by that, and so stays. */
async function cleanUpFiles(db: Database, now: Date): Promise<void> {
  const files = await db.selectFrom('files').select(['id', 'unusedSince']).execute();
  if (files.length === 0) return;
  const inUse = await findUploadsInUse(db, 'files', fileIdsIn);
  const lapsed = instantAfter(now, -graceMs);
  for (const { id, unusedSince } of files) {
    const file = db.updateTable('files').where('id', '=', id);
    if (inUse.has(id)) {
      if (unusedSince) await file.set({ unusedSince: null }).execute();
    } else if (!unusedSince) await file.set({ unusedSince: now.toISOString() }).execute();
    else if (unusedSince <= lapsed) await deleteIfStillMarked(db, id, unusedSince, now);
  }
}

function deleteIfStillMarked(db: Database, id: string, mark: string, now: Date): Promise<void> {
  return inTransaction(db, async (tx) => {
    const marked = tx.deleteFrom('files').where('id', '=', id).where('unusedSince', '=', mark);
    const file = await marked.returning(['id', 'store']).executeTakeFirst();
    if (!file) return;
    await enqueue(tx, removeFile, file, now);
    await record(tx, { actorId: null, at: now }, 'file.cleanedUp', id);
  });
}
