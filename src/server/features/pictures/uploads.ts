import { type Act, audit } from '#server/platform/audit.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { conflict, notFound } from '#server/platform/http/problem.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind } from '#server/platform/jobs/job.ts';
import type { PictureStore } from './picture-store.ts';
import { type PreparedPicture, preparePicture } from './prepare-picture.ts';

export const removePictureFiles: JobKind<{ id: string }> = { name: 'remove-picture-files' };

/** One at a time: a large picture takes hundreds of megabytes while it is decoded. */
let preparing: Promise<unknown> = Promise.resolve();

export async function uploadPicture(
  db: Database,
  store: PictureStore,
  file: Buffer,
  act: Act,
): Promise<{ id: string; address: string }> {
  const prepared = preparing.then(() => preparePicture(file));
  preparing = prepared.catch(() => undefined);
  return keepPicture(db, store, await prepared, act);
}

export async function keepPicture(
  db: Database,
  store: PictureStore,
  picture: PreparedPicture,
  act: Act,
): Promise<{ id: string; address: string }> {
  const id = newId();
  const address = await store.put(id, picture);
  await db
    .insertInto('pictures')
    .values({ id, address, ownerId: act.actorId, createdAt: act.at.toISOString() })
    .execute();
  return { id, address };
}

export function deleteUpload(db: Database, id: string, act: Act): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const own = tx.deleteFrom('pictures').where('id', '=', id).where('ownerId', '=', act.actorId);
    const picture = await own.returning('address').executeTakeFirst();
    if (!picture) throw notFound('picture');
    if (await isInUse(tx, picture.address))
      throw conflict('This picture is in use, so it cannot be deleted.');
    await enqueue(tx, removePictureFiles, { id }, act.at);
    await audit(tx, act, 'picture.deleted', id);
  });
}

async function isInUse(db: Database, address: string): Promise<boolean> {
  const within = `%${address}%`;
  const use = await db
    .selectFrom('users')
    .select('id')
    .where('image', '=', address)
    .unionAll(db.selectFrom('publishers').select('id').where('image', '=', address))
    .unionAll(db.selectFrom('siteSettings').select('name as id').where('json', 'like', within))
    .unionAll(
      db
        .selectFrom('revisions')
        .select('articleId as id')
        .where((eb) => eb.or([eb('image', '=', address), eb('html', 'like', within)])),
    )
    .limit(1)
    .executeTakeFirst();
  return use !== undefined;
}
