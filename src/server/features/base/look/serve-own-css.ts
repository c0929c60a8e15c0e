import type { FastifyInstance } from 'fastify';
import { ownCssPath } from '#contract/look.ts';
import { readSettings } from '#server/features/base/site/site-settings.ts';
import { versionOf } from '#server/platform/content-version.ts';
import type { Platform } from '#server/platform/platform.ts';

/** As a file, so that nothing in it can ever be taken for a page's markup. */
export function serveOwnCss(http: FastifyInstance, { db, recall, traffic }: Platform): void {
  http.get<{ Querystring: { v?: unknown } }>(ownCssPath, async (request, reply) => {
    const { ownCss } = await recall('own-css', () => traffic.lookUps.pass(() => readSettings(db)));
    const isForGood = request.query.v === versionOf(ownCss);
    return reply
      .type('text/css; charset=utf-8')
      .header('cache-control', isForGood ? 'public, max-age=31536000, immutable' : 'no-store')
      .send(ownCss);
  });
}
