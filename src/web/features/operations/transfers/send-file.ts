import type { ImportUpload } from '#contract/calls/transfers.ts';
import { api } from '#web/api/api.ts';
import { ApiError } from '#web/api/send.ts';

const largestPiece = 4 * 1024 * 1024;
const smallestPiece = 256 * 1024;
const mostFailures = 6;

/** Sends a file piece by piece, and tells `onStep` how far it is. */
export async function sendFile(
  file: File,
  onStep: (upload: ImportUpload) => void,
  signal: AbortSignal,
): Promise<void> {
  let upload = await api('POST /imports', { body: { fileName: file.name, size: file.size } });
  let pieceSize = largestPiece;
  let failures = 0;
  while (!signal.aborted) {
    onStep(upload);
    const { _id: id, received: offset } = upload;
    if (offset === file.size) return;
    try {
      const piece = file.slice(offset, offset + pieceSize);
      upload = await api('PUT /imports/:id/file', {
        params: { id },
        query: { offset },
        file: piece,
        field: 'piece',
      });
      failures = 0;
    } catch (error) {
      if (!mayPass(error) || ++failures === mostFailures) throw error;
      // A proxy's limit and a slow line are both met by a smaller piece.
      pieceSize = Math.max(pieceSize / 2, smallestPiece);
      await new Promise((resolve) => setTimeout(resolve, 250 * 2 ** failures));
    }
  }
}

function mayPass(error: unknown): boolean {
  return error instanceof ApiError && [0, 408, 413, 502, 503, 504].includes(error.status);
}
