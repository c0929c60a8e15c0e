import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Audience } from '#contract/choices.ts';
import type { Render } from './page-cache.ts';
import { chooseEncoding, type RenderedPage } from './rendered-page.ts';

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
    if (hasAlready(request, page)) return reply.code(304).send();
  }
  const encoding = chooseEncoding(request.headers['accept-encoding']);
  if (encoding !== 'identity') reply.header('content-encoding', encoding);
  return reply.code(page.status).send(page.bodies[encoding]);
}

/** Only the very date counts, since another process may have given a later one to an earlier version. */
function hasAlready({ headers }: FastifyRequest, page: RenderedPage): boolean {
  const { 'if-none-match': etags, 'if-modified-since': date } = headers;
  if (etags !== undefined) return etags.includes(page.etag);
  return Date.parse(date ?? '') === Date.parse(page.headers['last-modified'] ?? '');
}

/** Browsers always ask again. Only a visitor's page may rest in a proxy, and only briefly. */
function sharedCaching(audience: Audience): string {
  return audience === 'visitor' ? 'public, max-age=0, s-maxage=10' : 'private, no-cache';
}
