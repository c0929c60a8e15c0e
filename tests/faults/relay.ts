import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { freePort } from '../support/free-port.ts';

/** Stands between a site and its PostgreSQL, as the network does. `url` is the database's address through it. */
export async function startRelay(databaseUrl) {
  const target = new URL(databaseUrl);
  const port = await freePort();
  const links = new Set();
  let isSilent = false;
  let lastWords;

  const server = createServer({ allowHalfOpen: true, noDelay: true }, (near) => {
    const far = connect({ port: Number(target.port || 5432), host: target.hostname, noDelay: true });
    const link = { near, far, isLost: isSilent };
    links.add(link);
    near.on('data', (bytes) => lastWords && bytes.includes(lastWords) && relay.fallSilent());
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (bytes) => link.isLost || to.write(bytes));
      for (const event of ['end', 'error']) from.on(event, () => link.isLost || to.end());
    }
  });

  const relay = {
    url: Object.assign(new URL(databaseUrl), { host: `127.0.0.1:${port}` }).href,
    /** As when the database's process ends: connections break, and new ones are refused. */
    refuse() {
      server.close();
      for (const { near, far } of links) for (const socket of [near, far]) socket.destroy();
      links.clear();
    },
    /** As when packets are dropped: neither side hears of the other again, not even that it has hung up. */
    fallSilent() {
      [isSilent, lastWords] = [true, undefined];
      for (const link of links) link.isLost = true;
    },
    fallSilentAt: (words) => void (lastWords = words),
    /** New connections work again. Those that were lost stay lost. */
    async mend() {
      isSilent = false;
      if (!server.listening) await once(server.listen(port, '127.0.0.1'), 'listening');
    },
  };
  await relay.mend();
  return relay;
}
