import { addAbortSignal } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { type Message, t } from '#contract/messages.ts';
import { errorCode } from '../operator-error.ts';
import { invalidField, Problem } from './problem.ts';

export interface FilePart {
  field: string;
  mostBytes: number;
  refusals: Record<'tooLarge' | 'missing' | 'broken', Message>;
}

/** Room for the form's own boundaries and headers. */
const formOverhead = 64 * 1024;

/** The one file of a multipart form. */
export function readFilePart(request: FastifyRequest, filePart: FilePart): Promise<Buffer> {
  return buffer(chunksOfFilePart(request, filePart));
}

/** The same, as it arrives. Aborting `signal` with a problem ends it with that problem. */
export async function* chunksOfFilePart(
  request: FastifyRequest,
  { field, mostBytes, refusals }: FilePart,
  { signal, onName }: { signal?: AbortSignal; onName?: (fileName: string) => void } = {},
): AsyncGenerator<Buffer> {
  const tooLarge = invalidField(field, t(refusals.tooLarge), 413);
  if (Number(request.headers['content-length']) > mostBytes + formOverhead) throw tooLarge;
  if (!request.isMultipart()) throw invalidField(field, t(refusals.missing));
  // The form's parser would wait for ever for a sender who has already hung up.
  if (request.raw.destroyed) throw invalidField(field, t(refusals.broken));
  try {
    const arriving = request.file({ limits: { fileSize: mostBytes, files: 1, parts: 10 } });
    const overflow = rejectPast(request, mostBytes + formOverhead, tooLarge);
    const part = await Promise.race([arriving, overflow]);
    if (!part) throw invalidField(field, t(refusals.missing));
    onName?.(part.filename || '');
    overflow.catch(() => part.file.destroy(tooLarge));
    yield* signal ? addAbortSignal(signal, part.file) : part.file;
    if (part.fieldname !== field) throw invalidField(field, t(refusals.missing));
    if (part.file.truncated) throw tooLarge;
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof Problem) throw error;
    throw errorCode(error) === 'FST_REQ_FILE_TOO_LARGE' ? tooLarge : invalidField(field, t(refusals.broken));
  }
}

/** The form's parser would read a body that states no length to its end, however far past the limit that is. */
function rejectPast({ raw }: FastifyRequest, mostBytes: number, refusal: Problem): Promise<never> {
  let received = 0;
  return new Promise((_resolve, reject) => {
    raw.on('data', ({ length }: Buffer) => {
      received += length;
      if (received > mostBytes) reject(refusal);
    });
  });
}
