import type { FastifyRequest } from 'fastify';
import { errorCode } from '../operator-error.ts';
import { invalidField, Problem } from './problem.ts';

export interface FilePart {
  field: string;
  mostBytes: number;
  refusals: Record<'tooLarge' | 'missing' | 'broken', string>;
}

/** Room for the form's own boundaries and headers. */
const formOverhead = 64 * 1024;

/** The one file of a multipart form. */
export async function readFilePart(
  request: FastifyRequest,
  { field, mostBytes, refusals }: FilePart,
): Promise<Buffer> {
  const tooLarge = invalidField(field, refusals.tooLarge, 413);
  if (Number(request.headers['content-length']) > mostBytes + formOverhead) throw tooLarge;
  if (!request.isMultipart()) throw invalidField(field, refusals.missing);
  try {
    const part = await request.file({ limits: { fileSize: mostBytes, files: 1, parts: 10 } });
    const file = await part?.toBuffer();
    if (!file || part?.fieldname !== field) throw invalidField(field, refusals.missing);
    // A file that the limit cuts within its last chunk raises no error.
    if (part.file.truncated) throw tooLarge;
    return file;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw errorCode(error) === 'FST_REQ_FILE_TOO_LARGE' ? tooLarge : invalidField(field, refusals.broken);
  }
}
