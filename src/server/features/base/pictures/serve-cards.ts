import { basename } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { cardWidth } from '#contract/picture-address.ts';
import { callerOf } from '#server/platform/http/client.ts';
import type { Caller } from '#server/platform/http/gate.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { visitor } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import { readFromDisk } from './disk-store.ts';
import { makeCard } from './make-card.ts';
import { filesOf, type S3Store } from './s3-store.ts';

const keptBytes = 8 * 2 ** 20;

/** Serves uploads as JPEG, for crawlers that read no WebP. Few pictures are ever shared, so none is stored. */
export function serveCards(
  http: FastifyInstance,
  { db, traffic }: Platform,
  folder: string,
  bucket?: S3Store,
): void {
  const recent = new LRUCache<string, Buffer, { store: string; address: string; caller: Caller }>({
    maxSize: keptBytes,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    async fetchMethod(id, _stale, { context: { store, address, caller } }) {
      const file = filesOf(address).find((name) => name === `${cardWidth}.webp`) ?? basename(address);
      const webp = await (store === 's3' ? bucket?.read(id, file) : readFromDisk(folder, id, file));
      return webp && makeCard('card', webp, caller);
    },
  });

  http.get<{ Params: { id: string } }>('/pictures/:id(^[a-z0-9]{20}$)/card.jpg', async (request, reply) => {
    const { id } = request.params;
    const picture = await traffic.lookUps.pass(() =>
      db.selectFrom('pictures').select(['store', 'address']).where('id', '=', id).executeTakeFirst(),
    );
    const caller = callerOf(request, visitor);
    const bytes = picture && (await recent.fetch(id, { context: { ...picture, caller } }));
    if (!bytes) throw notFound('picture');
    return reply
      .type('image/jpeg')
      .header('cache-control', 'public, max-age=31536000, immutable')
      .send(bytes);
  });
}
