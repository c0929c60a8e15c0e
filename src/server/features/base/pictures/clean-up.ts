import { day, instantAfter } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import { findPicturesInUse } from './picture-places.ts';
import { removePictureFiles } from './uploads.ts';

export const graceMs = 7 * day;
export const longAgo = new Date(0).toISOString();

export const deleteGivenUp: JobKind<null> = { name: 'delete-given-up-pictures' };

/** Call this inside the transaction that deletes an account. Its uploads and its photo get no grace. */
export async function givePicturesUp(
  tx: Database,
  { id, image }: { id: string; image: string | null },
  now: Date,
): Promise<void> {
  const { numUpdatedRows } = await tx
    .updateTable('pictures')
    .set({ unusedSince: longAgo })
    .where((eb) => eb('ownerId', '=', id).or('address', '=', image ?? ''))
    .executeTakeFirst();
  if (numUpdatedRows > 0n) await enqueue(tx, deleteGivenUp, null, now);
}

/**
 * Marks pictures that nothing uses, and deletes those that have stayed so for the grace period.
 * A new upload is left alone, unless it has been given up.
 */
export async function cleanUpPictures(db: Database, now: Date): Promise<void> {
  const pictures = await db
    .selectFrom('pictures')
    .select(['id', 'unusedSince'])
    .where('store', '!=', 'imgbb')
    .where((eb) => eb('createdAt', '<=', instantAfter(now, -day)).or('unusedSince', '=', longAgo))
    .execute();
  if (pictures.length === 0) return;

  const inUse = await findPicturesInUse(db);
  for (const { id, unusedSince } of pictures) {
    if (inUse.has(id)) {
      if (unusedSince) await mark(db, id, null);
    } else if (unusedSince) await deleteAfterGrace(db, id, now);
    else await mark(db, id, now.toISOString());
  }
}

async function mark(db: Database, id: string, unusedSince: string | null): Promise<void> {
  await db.updateTable('pictures').set({ unusedSince }).where('id', '=', id).execute();
}

/** A picture that was chosen during the scan has lost its mark, and stays. */
function deleteAfterGrace(db: Database, id: string, now: Date): Promise<void> {
  return inTransaction(db, async (tx) => {
    const picture = await tx
      .deleteFrom('pictures')
      .where('id', '=', id)
      .where('unusedSince', '<=', instantAfter(now, -graceMs))
      .returning(['id', 'store', 'address'])
      .executeTakeFirst();
    if (!picture) return;
    await enqueue(tx, removePictureFiles, picture, now);
    await record(tx, { actorId: null, at: now }, 'picture.cleanedUp', id);
  });
}
