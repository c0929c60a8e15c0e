import type { FileHandle } from 'node:fs/promises';
import type { FastifyRequest } from 'fastify';
import { limits } from '#contract/limits.ts';
import { can } from '#contract/permissions.ts';
import { createGate, Overloaded } from '#server/platform/http/gate.ts';
import { chunksOfFilePart, type FilePart } from '#server/platform/http/read-file-part.ts';
import type { Account } from '#server/platform/http/viewer.ts';
import { openNameless } from '#server/platform/nameless-file.ts';
import type { PreparedPicture } from './convert/convert-picture.ts';
import { preparePicture } from './prepare-picture.ts';

const mostForOne = 6 * limits.pictureBytes;
const mostForAll = 2 * mostForOne;

interface Upload {
  uploader: Account;
  /** What has arrived, whatever was announced. */
  bytes: number;
  isArriving: boolean;
  stopping: AbortController;
}

type UploadRoom = <Result>(
  uploader: Account,
  request: FastifyRequest,
  keep: (picture: PreparedPicture) => Promise<Result>,
) => Promise<Result>;

/** Uploads arrive on disk, so a slow one holds no memory and nobody's turn. */
export function createUploadRoom(dataFolder: string, filePart: FilePart): UploadRoom {
  const held = new Set<Upload>();
  // Pictures are converted one at a time, and uploaders take turns.
  const decoding = createGate({ running: 1, forOne: 1, waiting: 128 });

  const sum = (uploads: Upload[]): number => uploads.reduce((all, { bytes }) => all + bytes, 0);
  const heldBy = ({ uploader }: Upload): number =>
    sum([...held].filter((other) => other.uploader.id === uploader.id));

  /** When the room is full, the reader who holds most of it loses their oldest unfinished upload. */
  function uploadToStop(growing: Upload): Upload | undefined {
    if (heldBy(growing) > mostForOne) return growing;
    if (sum([...held]) <= mostForAll) return undefined;
    const unfinished = [...held].filter(
      ({ isArriving, bytes, uploader }) => isArriving && bytes > 0 && !can(uploader, 'limits.skip'),
    );
    return unfinished.sort((one, other) => heldBy(other) - heldBy(one))[0];
  }

  async function receive(upload: Upload, request: FastifyRequest, file: FileHandle): Promise<void> {
    for await (const chunk of chunksOfFilePart(request, filePart, { signal: upload.stopping.signal })) {
      upload.bytes += chunk.length;
      const stopped = uploadToStop(upload);
      if (stopped && held.delete(stopped)) stopped.stopping.abort(new Overloaded());
      await file.appendFile(chunk);
    }
    upload.isArriving = false;
  }

  return async (uploader, request, keep) => {
    const { writing, reading } = await openNameless(dataFolder);
    const upload = { uploader, bytes: 0, isArriving: true, stopping: new AbortController() };
    held.add(upload);
    try {
      await receive(upload, request, writing);
      const turn = { client: uploader.id, isFavoured: false };
      return await keep(await decoding.pass(turn, () => preparePicture(reading)));
    } finally {
      held.delete(upload);
      // A browser reads no refusal until it has sent everything.
      if (upload.stopping.signal.aborted) request.raw.unpipe().resume();
      await Promise.all([writing.close(), reading.close()]);
    }
  };
}
