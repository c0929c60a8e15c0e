import type { Answer } from '#contract/api.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { pictureAddress } from '#contract/picture-address.ts';
import type { Act } from '#server/platform/act.ts';
import { hour } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict, notFound, Problem } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind, withdraw } from '#server/platform/jobs/job.ts';
import type { PreparedPicture } from './convert/convert-picture.ts';
import { isNamedAnywhere } from './picture-places.ts';
import type { PictureStore, StoreName } from './picture-store.ts';
import { storableName } from './storable-name.ts';

interface Upload {
  address: string;
  deleteAddress: string;
}

export const removePictureFiles: JobKind<{ id: string; store: StoreName; address: string }> = {
  name: 'remove-picture-files',
};

export async function keepPicture(
  db: Database,
  store: PictureStore,
  picture: PreparedPicture,
  act: Act,
  fileName = '',
): Promise<Upload> {
  const id = newId();
  // Ordered first, so that whatever ends the upload midway leaves no files behind.
  const files = { id, store: store.name, address: pictureAddress({ id, ...picture }) };
  const removal =
    store.remove && (await enqueue(db, removePictureFiles, files, new Date(act.at.getTime() + hour)));
  const { address, deletePage } = await store.put(id, picture);
  const upload = { address, deleteAddress: deletePage ?? `/api/images/${id}` };
  await inTransaction(db, async (tx) => {
    if (removal && !(await withdraw(tx, removal)))
      throw new Problem(503, t('The upload took too long. Please try again.'));
    await tx
      .insertInto('pictures')
      .values({
        id,
        address,
        name: storableName(fileName, limits.fileName),
        store: store.name,
        ownerId: act.actorId,
        createdAt: act.at.toISOString(),
      })
      // ImgBB may give the same address for the same picture.
      .onConflict((taken) => taken.column('address').doNothing())
      .execute();
    await keepAnswer(tx, act, 'POST /images', uploadAnswer(upload));
  });
  return upload;
}

export function uploadAnswer({ address, deleteAddress }: Upload): Answer<'POST /images'> {
  return { success: true, data: { display_url: address, delete_url: deleteAddress } };
}

export function deleteUpload(db: Database, id: string, act: Act): Promise<void> {
  return inTransaction(db, async (tx) => {
    const own = tx
      .selectFrom('pictures')
      .select('id')
      .where('id', '=', id)
      .where('ownerId', '=', act.actorId);
    await own.executeTakeFirstOrThrow(() => notFound('picture'));
    await deletePicture(tx, id, act);
  });
}

/** Call this inside a transaction. The row goes before the check, so a save that is taking it up is waited for. */
export async function deletePicture(tx: Database, id: string, act: Act): Promise<void> {
  const row = tx.deleteFrom('pictures').where('id', '=', id).returning(['id', 'store', 'address']);
  const picture = await row.executeTakeFirstOrThrow(() => notFound('picture'));
  if (picture.store === 'imgbb')
    throw conflict(t("This picture is at ImgBB, and can be deleted only on ImgBB's own site."));
  if (await isNamedAnywhere(tx, `/pictures/${id}/`))
    throw conflict(t('This picture is in use, so it cannot be deleted.'));
  await enqueue(tx, removePictureFiles, picture, act.at);
  await record(tx, act, 'picture.deleted', id);
}
