import type { FastifyInstance, FastifyReply } from 'fastify';
import { explainError, isPassing } from '../http/explain-error.ts';
import { Overloaded } from '../http/gate.ts';
import type { Problem } from '../http/problem.ts';
import type { Identify } from '../http/viewer.ts';
import type { Platform } from '../platform.ts';
import { openExpressLane } from './express-lane.ts';
import { pageKey, pagePathOf } from './page-key.ts';
import { type PageMaker, renderPage } from './render-page.ts';
import { sendPage } from './send-page.ts';

export async function servePages(
  http: FastifyInstance,
  maker: PageMaker,
  platform: Platform,
  identify: Identify,
  movedTo: (path: string) => Promise<string | undefined>,
): Promise<void> {
  const { pageCache, traffic } = platform;
  await maker.web.serveAssets(http);
  http.get('/api/*', (_request, reply) => reply.callNotFound());
  openExpressLane(http, platform);

  const newPlaceOf = (path: string): Promise<string | undefined> => traffic.lookUps.pass(() => movedTo(path));

  http.get('/*', async (request, reply) => {
    const path = pagePathOf(request.url);
    try {
      // The front page answers whatever its query, so WordPress's `/?p=12` would never be found missing.
      const named = path.startsWith('/?') ? await newPlaceOf(path) : undefined;
      if (named) return await reply.redirect(named, 301);
      const viewer = await identify(request);
      const render = await pageCache.get(pageKey(viewer.audience, path), () =>
        traffic.reads.pass(() => renderPage(maker, path, viewer)),
      );
      const moved = render.page.status === 404 ? await newPlaceOf(path) : undefined;
      if (moved) return await reply.redirect(moved, 301);
      return await sendPage(request, reply, render, viewer.audience);
    } catch (error) {
      if (!isPassing(error)) throw error;
      return sendWaitingPage(reply, explainError(error, platform.log));
    }
  });
}

function sendWaitingPage(reply: FastifyReply, problem: Problem): FastifyReply {
  const heading =
    problem instanceof Overloaded ? 'The paper is very busy just now' : 'The paper will be right back';
  return reply
    .code(problem.status)
    .headers({ 'retry-after': 5, 'cache-control': 'no-store' })
    .type('text/html; charset=utf-8')
    .send(`<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta name="color-scheme" content="light dark"><meta http-equiv="refresh" content="5"><title>${heading}</title>
<h1>${heading}</h1><p>${problem.message}</p><p>This page tries again by itself.</p></html>`);
}
