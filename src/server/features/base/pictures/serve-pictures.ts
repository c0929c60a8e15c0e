import { mkdir } from 'node:fs/promises';
import files from '@fastify/static';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { notFound } from '#server/platform/http/problem.ts';
import type { Platform } from '#server/platform/platform.ts';
import { filesOf, type S3Store } from './s3-store.ts';
import { serveCards } from './serve-cards.ts';

const yearSeconds = 365 * 24 * 60 * 60;
const keptBytes = 32 * 2 ** 20;

/** Serves `/pictures/…` from the folder and, for pictures that were put there, from the bucket. */
export async function servePictures(
  http: FastifyInstance,
  platform: Platform,
  folder: string,
  bucket: S3Store | undefined,
): Promise<void> {
  await mkdir(folder, { recursive: true });
  serveCards(http, platform, folder, bucket);
  await http.register(async (scope) => {
    if (bucket) scope.addHook('onRequest', answerFromBucket(platform, bucket));
    await scope.register(files, {
      root: folder,
      prefix: '/pictures/',
      decorateReply: false,
      immutable: true,
      maxAge: yearSeconds * 1000,
    });
  });
}

function answerFromBucket(
  { db, traffic }: Platform,
  bucket: S3Store,
): (request: FastifyRequest, reply: FastifyReply) => Promise<FastifyReply | undefined> {
  // The front page's pictures are fetched once, however many readers wait for them.
  const recent = new LRUCache<string, Buffer, { id: string; file: string }>({
    maxSize: keptBytes,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    fetchMethod: (_path, _stale, { context }) => bucket.read(context.id, context.file),
  });

  return async (request, reply) => {
    const [path, id, file] = /^\/pictures\/([a-z0-9]{20})\/([^?]+)/.exec(request.url) ?? [];
    if (!path || !id || !file) return undefined;
    const picture = await traffic.lookUps.pass(() =>
      db
        .selectFrom('pictures')
        .select('address')
        .where('id', '=', id)
        .where('store', '=', 's3')
        .executeTakeFirst(),
    );
    if (!picture) return undefined;

    const bytes =
      filesOf(picture.address).includes(file) && (await recent.fetch(path, { context: { id, file } }));
    if (!bytes) throw notFound('picture');
    const etag = `"${id}-${file}"`;
    reply.headers({ etag, 'cache-control': `public, max-age=${yearSeconds}, immutable` });
    return request.headers['if-none-match'] === etag
      ? reply.code(304).send()
      : reply.type('image/webp').send(bytes);
  };
}
