import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { LibraryRefusal } from '#contract/library.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { hasEnded, networksOf } from './institutions.ts';
import { isWithin } from './networks.ts';

/** The link is no secret, and stands on the library's own site. It is the network that earns the day. */
export async function refusalOfLink(
  db: Database,
  id: string,
  request: FastifyRequest,
  now: Date,
): Promise<LibraryRefusal | undefined> {
  const library = await db.selectFrom('institutions').selectAll().where('id', '=', id).executeTakeFirst();
  if (!library?.networks) return 'unknown';
  if (hasEnded(library, now)) return 'ended';
  if (isBehindUntrustedProxy(request)) return 'proxy';
  return isWithin(request.ip, networksOf(library)) ? undefined : 'outside';
}

/** The whole world then seems to be at the proxy's address, which a private range could include. */
function isBehindUntrustedProxy({ headers, ip, socket }: FastifyRequest): boolean {
  const isForwarded = ['x-forwarded-for', 'x-real-ip', 'forwarded'].some((name) => name in headers);
  return isForwarded && ip === socket.remoteAddress && ipaddr.process(ip).range() !== 'unicast';
}
