import { basename } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { LRUCache } from 'lru-cache';
import { cardWidth, parsePictureAddress } from '#contract/picture-address.ts';
import { type Crop, crops, focusAsText, focusIn, usualFocus } from '#contract/picture-shape.ts';
import { callerOf } from '#server/platform/http/client.ts';
import type { Caller } from '#server/platform/http/gate.ts';
import { notFound } from '#server/platform/http/problem.ts';
import { visitor } from '#server/platform/http/viewer.ts';
import type { Platform } from '#server/platform/platform.ts';
import type { Cutting } from './convert/convert-picture.ts';
import { readFromDisk } from './disk-store.ts';
import { makeCard } from './make-card.ts';
import { filesOf, type S3Store } from './s3-store.ts';

interface Order {
  id: string;
  store: string;
  address: string;
  cutting: Cutting | undefined;
  caller: Caller;
}

const keptBytes = 8 * 2 ** 20;

/** Serves uploads and their crops as JPEG, for crawlers that read no WebP. Few pictures are ever shared, so none is stored. */
export function serveCards(
  http: FastifyInstance,
  { db, traffic }: Platform,
  folder: string,
  bucket?: S3Store,
): void {
  const recent = new LRUCache<string, Buffer, Order>({
    maxSize: keptBytes,
    sizeCalculation: (bytes) => bytes.length,
    ignoreFetchAbort: true,
    async fetchMethod(_key, _stale, { context: { id, store, address, cutting, caller } }) {
      const smaller = !cutting && filesOf(address).find((name) => name === `${cardWidth}.webp`);
      const file = smaller || basename(address);
      const webp = await (store === 's3' ? bucket?.read(id, file) : readFromDisk(folder, id, file));
      return webp && makeCard('card', webp, caller, cutting);
    },
  });

  for (const crop of [undefined, ...(Object.keys(crops) as Crop[])]) {
    const path = `/pictures/:id(^[a-z0-9]{20}$)/${crop ?? 'card'}.jpg`;
    http.get<{ Params: { id: string }; Querystring: { at?: unknown } }>(path, async (request, reply) => {
      const { id } = request.params;
      const picture = await traffic.lookUps.pass(() =>
        db
          .selectFrom('pictures')
          .select(['store', 'address', 'focus'])
          .where('id', '=', id)
          .executeTakeFirst(),
      );
      const size = parsePictureAddress(picture?.address ?? '');
      if (!picture || !size) throw notFound('picture');
      // Always the stored point, so that nobody can order crops without end.
      const focus = focusIn(picture.focus) ?? usualFocus(size);
      const at = crop && focusAsText(focus);
      const context = {
        ...picture,
        id,
        cutting: crop && { crop, focus, size },
        caller: callerOf(request, visitor),
      };
      const bytes = await recent.fetch([id, crop, at].join(), { context });
      if (!bytes) throw notFound('picture');
      const isForGood = !crop || request.query.at === at;
      return reply
        .type('image/jpeg')
        .header('cache-control', isForGood ? 'public, max-age=31536000, immutable' : 'public, max-age=60')
        .send(bytes);
    });
  }
}
