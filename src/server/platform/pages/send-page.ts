import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Audience } from '#contract/choices.ts';
import type { Render } from './page-cache.ts';
import { chooseEncoding } from './rendered-page.ts';

/** Sends the bytes in the best encoding that the client takes, or 304 if it has them already. */
export function sendPage(
  request: FastifyRequest,
  reply: FastifyReply,
  { page, isShareable }: Render,
  audience: Audience,
): FastifyReply {
  reply.headers(page.headers);
  reply.header('cache-control', isShareable ? sharedCaching(audience) : 'no-store');
  if (isShareable) {
    reply.header('etag', page.etag);
    if (request.headers['if-none-match']?.includes(page.etag)) return reply.code(304).send();
  }
  const encoding = chooseEncoding(request.headers['accept-encoding']);
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  return reply.code(page.status).send(page.bodies[encoding]);
}

/** Browsers always ask again. Only a visitor's page may rest in a proxy, and only briefly. */
function sharedCaching(audience: Audience): string {
  return audience === 'visitor' ? 'public, max-age=0, s-maxage=10' : 'private, no-cache';
}
