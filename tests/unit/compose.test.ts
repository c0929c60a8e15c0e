import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// Otherwise Docker relays IPv6 readers from its gateway's address, and every limit counts them as one.
test('the service that publishes ports is on a network with IPv6', () => {
  const file = readFileSync('deploy/compose.yaml', 'utf8');
  const [services, networks = ''] = file.split(/^networks:$/m);
  const withIpv6 = /^ {2}(\w+):\n {4}enable_ipv6: \$\{IPV6:-true\}$/m.exec(networks)?.[1];
  const published = services.split(/^ {2}\w+:$/m).filter((service) => service.includes('ports:'));
  expect(published).toEqual([expect.stringContaining(`networks:\n      - ${withIpv6}\n      - default\n`)]);
});
