import { createSocket } from 'node:dgram';
import { Resolver } from 'node:dns/promises';
import { once } from 'node:events';

/** A name server on loopback, and a `resolver` that asks only it. `records` maps names to their TXT records. */
export async function startDns() {
  const socket = createSocket('udp4');
  const dns = { records: {}, asked: [], isBroken: false, stop: () => socket.close() };
  socket.on('message', (query, { port, address }) => {
    const labels = [];
    let end = 12;
    for (; query[end] > 0; end += query[end] + 1)
      labels.push(query.toString('ascii', end + 1, end + 1 + query[end]));
    const name = labels.join('.').toLowerCase();
    dns.asked.push(name);
    const texts = dns.isBroken ? [] : (dns.records[name] ?? []);
    const absence = dns.isBroken ? 2 : 3;
    const header = [
      query[0],
      query[1],
      0x81,
      0x80 | (texts.length > 0 ? 0 : absence),
      0,
      1,
      0,
      texts.length,
      0,
      0,
      0,
      0,
    ];
    const answers = texts.flatMap((text) => [
      0xc0,
      12,
      0,
      16,
      0,
      1,
      0,
      0,
      0,
      0,
      0,
      text.length + 1,
      text.length,
      ...Buffer.from(text),
    ]);
    socket.send(Buffer.from([...header, ...query.subarray(12, end + 5), ...answers]), port, address);
  });
  await once(socket.bind(0, '127.0.0.1'), 'listening');
  const resolver = new Resolver({ tries: 1 });
  resolver.setServers([`127.0.0.1:${socket.address().port}`]);
  return Object.assign(dns, { resolver });
}
