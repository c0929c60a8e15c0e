import { mkdir, open, statfs, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { FastifyRequest } from 'fastify';
import { importTooLarge, limits } from '#contract/limits.ts';
import { msg, t } from '#contract/messages.ts';
import type { Act } from '#server/platform/act.ts';
import { inTransaction } from '#server/platform/events.ts';
import { conflict, invalidField, Problem } from '#server/platform/http/problem.ts';
import { readFilePart, type FilePart } from '#server/platform/http/read-file-part.ts';
import { keepAnswer } from '#server/platform/idempotency.ts';
import { newId } from '#server/platform/ids.ts';
import type { Platform } from '#server/platform/platform.ts';
import { pathOf, storedFile, sweepUploads } from './upload-files.ts';
import { alreadyRunning, isIdleAt, readUpload, toUpload, type UploadRow } from './upload-state.ts';

const noPiece = msg('The upload was cut short, or is not a form with one piece.');
const pieceOfFile: FilePart = {
  field: 'piece',
  mostBytes: limits.importPieceBytes,
  refusals: {
    tooLarge: msg('The piece is larger than the limit of 8 MB.'),
    missing: noPiece,
    broken: noPiece,
  },
};

/** The size comes first, so a file that cannot be taken is refused before any of it travels. */
export async function beginUpload(
  platform: Platform,
  file: { fileName: string; size: number },
  act: Act,
): Promise<UploadRow> {
  const { db, settings } = platform;
  const now = act.at;
  if (file.size > limits.importBytes) throw invalidField('size', t(importTooLarge), 413);
  const { bavail, bsize } = await statfs(settings.dataFolder);
  if (file.size > bavail * bsize) throw new Problem(507, t("The server's disk has no room for this file."));

  const row = await inTransaction(db, async (tx) => {
    await tx.deleteFrom('importUpload').where(isIdleAt(now)).execute();
    const begun = await tx
      .insertInto('importUpload')
      .values({ ...file, slot: 1, id: newId(), state: 'uploading', touchedAt: now.toISOString() })
      .onConflict((taken) => taken.doNothing())
      .returningAll()
      .executeTakeFirstOrThrow(alreadyRunning);
    await keepAnswer(tx, act, 'POST /imports', toUpload(begun, now));
    return begun;
  });
  const path = pathOf(settings, row);
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, '', { mode: 0o600 });
  await sweepUploads(platform);
  return row;
}

/** In pieces, no request nears the server's time limit, and a lost connection costs one piece. */
export async function receivePiece(
  { db, settings, clock }: Platform,
  id: string,
  offset: number,
  request: FastifyRequest,
): Promise<UploadRow> {
  const row = await readUpload(db, id);
  const piece = await readFilePart(request, pieceOfFile);
  if (offset < row.received) return row;
  if (offset > row.received)
    throw conflict(t('The next piece must start at byte {received}.', { received: row.received }));
  const received = offset + piece.length;
  if (received > row.size) throw invalidField('piece', t('The file is larger than was announced.'), 413);

  const file = await open(await storedFile(settings, row), 'r+');
  try {
    for (let written = 0; written < piece.length;) {
      written += (await file.write(piece, written, piece.length - written, offset + written)).bytesWritten;
    }
  } finally {
    await file.close();
  }
  await db
    .updateTable('importUpload')
    .set({
      received,
      state: received === row.size ? 'ready' : 'uploading',
      touchedAt: clock.now().toISOString(),
    })
    .where('id', '=', id)
    .where('state', '=', 'uploading')
    .where('received', '=', offset)
    .execute();
  return readUpload(db, id);
}

export async function discardUpload(platform: Platform, id: string, now: Date): Promise<void> {
  const { db } = platform;
  await readUpload(db, id);
  await db
    .deleteFrom('importUpload')
    .where('id', '=', id)
    .where(isIdleAt(now))
    .returning('id')
    .executeTakeFirstOrThrow(alreadyRunning);
  await sweepUploads(platform);
}
