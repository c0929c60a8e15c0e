import type { IncomingHttpHeaders } from 'node:http';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { ViewerAudience } from '../http/viewer.ts';
import type { Render } from './page-cache.ts';
import { chooseEncoding, type Encoding, nextBodyIn, type RenderedPage } from './rendered-page.ts';

/** Sends the bytes in the best encoding that the client takes, or 304 if it has them already. */
export function sendPage(
  request: FastifyRequest,
  reply: FastifyReply,
  render: Render,
  audience: ViewerAudience,
): FastifyReply {
  const { page, isShareable } = render;
  if (isShareable && hasAlready(request.headers, page)) {
    return reply
      .headers(headersOf(render, audience, 'identity'))
      .code(304)
      .send();
  }
  const encoding = chooseEncoding(request.headers['accept-encoding']);
  return reply
    .headers(headersOf(render, audience, encoding))
    .code(page.status)
    .send(nextBodyIn(page, encoding));
}

export function headersOf(
  { page, isShareable }: Render,
  audience: ViewerAudience,
  encoding: Encoding,
): Record<string, string> {
  return {
    ...page.headers,
    ...(isShareable
      ? { 'cache-control': sharedCaching(audience, page), etag: page.etag }
      : { 'cache-control': 'no-store' }),
    ...(encoding !== 'identity' && { 'content-encoding': encoding }),
  };
}

/** Only the very date counts, since another process may have given a later one to an earlier version. */
export function hasAlready(headers: IncomingHttpHeaders, page: RenderedPage): boolean {
  const { 'if-none-match': etags, 'if-modified-since': date } = headers;
  if (etags !== undefined) return etags.includes(page.etag);
  return date !== undefined && Date.parse(date) === Date.parse(page.headers['last-modified'] ?? '');
}

/** Browsers always ask again. Only a visitor's page may rest in a proxy, and only briefly, or as it says. */
function sharedCaching(audience: ViewerAudience, { headers }: RenderedPage): string {
  if (audience !== 'visitor') return 'private, no-cache';
  return headers['cache-control'] ?? 'public, max-age=0, s-maxage=10';
}
