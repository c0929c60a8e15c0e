import type { FastifyRequest } from 'fastify';
import { limits } from '#contract/limits.ts';
import { Overloaded } from '#server/platform/http/gate.ts';

const mostForOne = 6 * limits.pictureBytes;
const mostForAll = 2 * mostForOne;

type UploadRoom = <Result>(
  uploaderId: string,
  request: FastifyRequest,
  work: () => Promise<Result>,
) => Promise<Result>;

/** An upload is held in memory until its turn to be resized, so only so many bytes are let in at once. */
export function createUploadRoom(): UploadRoom {
  const held = new Set<{ uploaderId: string; bytes: number }>();
  const sum = (uploads: { bytes: number }[]): number => uploads.reduce((all, { bytes }) => all + bytes, 0);

  return async (uploaderId, { headers }, work) => {
    const bytes = Math.min(Number(headers['content-length'] ?? Infinity), limits.pictureBytes);
    const upload = { uploaderId, bytes };
    const all = [...held, upload];
    const own = all.filter((other) => other.uploaderId === uploaderId);
    if (sum(all) > mostForAll || sum(own) > mostForOne) throw new Overloaded();
    held.add(upload);
    try {
      return await work();
    } finally {
      held.delete(upload);
    }
  };
}
