import { once } from 'node:events';
import { createServer } from 'node:net';

// Below the range from which the system gives out ports, and a block for each test process,
// so that nothing takes a port between this check and its use.
const firstPort = 10_000 + (process.pid % 200) * 100;
let handedOut = 0;

export async function freePort() {
  for (;;) {
    const port = firstPort + (handedOut++ % 100);
    const probe = createServer().listen(port, '127.0.0.1');
    if (await once(probe, 'listening').catch(() => false)) {
      await once(probe.close(), 'close');
      return port;
    }
  }
}
