import type { FastifyRequest } from 'fastify';
import { limits } from '#contract/limits.ts';
import { invalidField, Problem } from '#server/platform/http/problem.ts';
import { errorCode } from '#server/platform/operator-error.ts';

/** Room for the form's own boundaries and headers. */
const formOverhead = 64 * 1024;

export async function readUpload(request: FastifyRequest): Promise<Buffer> {
  const tooLarge = invalidField('image', 'The picture is larger than the limit of 25 MB.', 413);
  if (Number(request.headers['content-length']) > limits.pictureBytes + formOverhead) throw tooLarge;
  if (!request.isMultipart()) throw invalidField('image', 'Image field is required');
  try {
    const part = await request.file({ limits: { fileSize: limits.pictureBytes, files: 1, parts: 10 } });
    const file = await part?.toBuffer();
    if (!file || part?.fieldname !== 'image') throw invalidField('image', 'Image field is required');
    // A file that the limit cuts within its last chunk raises no error.
    if (part.file.truncated) throw tooLarge;
    return file;
  } catch (error) {
    if (error instanceof Problem) throw error;
    throw errorCode(error) === 'FST_REQ_FILE_TOO_LARGE'
      ? tooLarge
      : invalidField('image', 'The upload was cut short, or is not a form with one picture.');
  }
}
