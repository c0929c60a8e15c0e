import type { Answer } from '#contract/api.ts';
import { endingOf, type FileKind } from '#contract/files.ts';
import { limits } from '#contract/limits.ts';
import { t } from '#contract/messages.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import { storableName } from '#server/features/base/pictures/storable-name.ts';
import type { Act } from '#server/platform/act.ts';
import { hour } from '#server/platform/clock.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { Problem } from '#server/platform/http/problem.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import { enqueue, type JobKind, withdraw } from '#server/platform/jobs/job.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { FileRow } from './file-store.ts';
import { checkFile, type ReceivedFile, withReceivedFile } from './receive-file.ts';
import { storeForNewFiles } from './stores.ts';

type Site = Pick<Platform, 'db' | 'settings' | 'clock'>;
type Kept = Answer<'POST /files'>;

export const removeFile: JobKind<Pick<FileRow, 'id' | 'store'>> = { name: 'remove-file' };

/** Stores a stream as a file of this name. A `Problem` under 500 says why the file itself is refused. */
export function keepFile(
  site: Site,
  name: string,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
  act: Act,
): Promise<Kept> {
  return withReceivedFile(site.settings.dataFolder, content, (file) => keepReceived(site, name, file, act));
}

/** For a caller that looks at the file first, say at its hash. */
export async function keepReceived(
  { db, settings, clock }: Site,
  givenName: string,
  file: ReceivedFile,
  act: Act,
): Promise<Kept> {
  const { kind } = await checkFile(givenName, file);
  const { size } = file;
  const id = `${newId()}-${size}`;
  const { name, url } = namesOf(id, givenName, kind);
  const store = storeForNewFiles(settings);
  // Ordered first, so that whatever ends the upload midway leaves no file behind.
  const removal = await enqueue(
    db,
    removeFile,
    { id, store: store.name },
    new Date(clock.now().getTime() + hour),
  );
  await store.put(id, file);
  return inTransaction(db, async (tx) => {
    if (!(await withdraw(tx, removal)))
      throw new Problem(503, t('The upload took too long. Please try again.'));
    await tx
      .insertInto('files')
      .values({
        id,
        address: url,
        name,
        kind,
        size,
        store: store.name,
        ownerId: act.actorId,
        createdAt: act.at.toISOString(),
      })
      .execute();
    await record(tx, act, 'file.uploaded', id);
    return keepAnswer(tx, act, 'POST /files', { insertedId: id, url, name, kind, size });
  });
}

/** The address is plain ASCII, and a download gets the name. */
function namesOf(id: string, given: string, kind: FileKind): Pick<Kept, 'name' | 'url'> {
  const ending = endingOf(given);
  const stem = storableName(given.slice(0, -ending.length - 1), limits.fileName - ending.length - 1) || kind;
  const slug =
    slugOf(stem)
      .match(/[a-z0-9]+/g)
      ?.join('-') ?? kind;
  return { name: `${stem}.${ending}`, url: `/files/${id}/${slug}.${ending}` };
}
