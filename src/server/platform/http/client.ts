import { createHash } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import ipaddr from 'ipaddr.js';
import type { Caller } from './gate.ts';
import type { Viewer } from './viewer.ts';

// Narrow on purpose: it guards calls that a page's script makes, so only crawlers that run scripts arrive.
const crawler =
  /(?<!cu)bot\b|bot[/-]|crawl|spider|slurp|lighthouse|preview|facebookexternalhit|google-|googleother/i;

export function isCrawler(request: FastifyRequest): boolean {
  return crawler.test(request.headers['user-agent'] ?? '');
}

/** What counts as one client: an IPv4 address, or the /64 network that an IPv6 subscriber is given whole. */
export function clientOf({ ip }: FastifyRequest): string {
  if (!ipaddr.isValid(ip)) return ip;
  const address = ipaddr.process(ip);
  return address instanceof ipaddr.IPv6 ? address.parts.slice(0, 4).join(':') : address.toString();
}

/** Staff and pass holders are always favoured at a gate, and anybody else for work that `isUrgent`. */
export function callerOf(request: FastifyRequest, { account, audience }: Viewer, isUrgent = false): Caller {
  return { client: account?.id ?? clientOf(request), isFavoured: isUrgent || audience === 'passHolder' };
}

/** Tells apart the readers at one address by what they send anyway. Nothing here is proof: a script can vary it all. */
export function browserOf({ headers }: FastifyRequest, visit = ''): string {
  const signs = [
    headers.cookie ?? headers.authorization ?? visit,
    headers['user-agent'],
    headers['accept-language'],
  ];
  return createHash('sha1').update(signs.join('\n')).digest('base64');
}
