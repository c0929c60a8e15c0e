import type { FastifyInstance } from 'fastify';
import type { Audience } from '#contract/choices.ts';
import type { Identify } from '../http/viewer.ts';
import type { PageCache } from './page-cache.ts';
import { type PageMaker, renderPage } from './render-page.ts';
import { chooseEncoding } from './rendered-page.ts';

export async function servePages(
  http: FastifyInstance,
  maker: PageMaker,
  cache: PageCache,
  identify: Identify,
): Promise<void> {
  await maker.web.serveAssets(http);
  http.get('/api/*', (_request, reply) => reply.callNotFound());

  http.get('/*', async (request, reply) => {
    // A request line may hold a whole address, as one for a proxy does.
    const path = request.url.replace(/^https?:\/\/[^/]*/i, '').replace(/^(?!\/)/, '/');
    const viewer = await identify(request);
    const { page, isShareable } = await cache.get(`${viewer.audience} ${path}`, () =>
      renderPage(maker, path, viewer),
    );

    reply.headers(page.headers);
    reply.header('vary', 'Cookie, Authorization, Accept-Encoding');
    reply.header('cache-control', isShareable ? sharedCaching(viewer.audience) : 'no-store');
    if (isShareable) {
      reply.header('etag', page.etag);
      if (request.headers['if-none-match']?.includes(page.etag)) return reply.code(304).send();
    }
    const encoding = chooseEncoding(request.headers['accept-encoding']);
    if (encoding !== 'identity') reply.header('content-encoding', encoding);
    return reply.code(page.status).send(page.bodies[encoding]);
  });
}

/** Browsers always ask again. Only a visitor's page may rest in a proxy, and only briefly. */
function sharedCaching(audience: Audience): string {
  return audience === 'visitor' ? 'public, max-age=0, s-maxage=10' : 'private, no-cache';
}
