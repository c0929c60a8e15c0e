import { isIPv6 } from 'node:net';
import type { FastifyRequest } from 'fastify';

// Narrow on purpose: it guards calls that a page's script makes, so only crawlers that run scripts arrive.
const crawler =
  /(?<!cu)bot\b|bot[/-]|crawl|spider|slurp|lighthouse|preview|facebookexternalhit|google-|googleother/i;

export function isCrawler(request: FastifyRequest): boolean {
  return crawler.test(request.headers['user-agent'] ?? '');
}

/** What counts as one client: an IPv4 address, or the /64 network that an IPv6 subscriber is given whole. */
export function clientOf({ ip }: FastifyRequest): string {
  if (!isIPv6(ip) || ip.includes('.')) return ip.replace(/^::ffff:/, '');
  const [head = [], tail = []] = ip.split('::').map((half) => half.split(':').filter(Boolean));
  const zeros = Array<string>(8 - head.length - tail.length).fill('0');
  return [...head, ...zeros, ...tail].slice(0, 4).join(':');
}
