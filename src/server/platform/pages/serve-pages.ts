import type { FastifyInstance } from 'fastify';
import type { Identify } from '../http/viewer.ts';
import type { PageCache } from './page-cache.ts';
import { type PageMaker, renderPage } from './render-page.ts';
import { sendPage } from './send-page.ts';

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
    const render = await cache.get(`${viewer.audience} ${path}`, () => renderPage(maker, path, viewer));
    reply.header('vary', 'Cookie, Authorization, Accept-Encoding');
    return sendPage(request, reply, render, viewer.audience);
  });
}
