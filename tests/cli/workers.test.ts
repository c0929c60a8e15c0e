import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectRefusal, openTerminal } from '../support/command.ts';
import { createPostgresDatabase } from '../support/database.ts';
import { freePort } from '../support/free-port.ts';
import { isWholeMatrix } from '../support/matrix.ts';

test('workers share the port, are counted together on a port of its own, and stop together', async () => {
  const metricsPort = await freePort();
  const site = await openTerminal().serve(['serve', '--port', '0', '--workers', '2'], {
    env: { METRICS_PORT: String(metricsPort) },
  });
  // A connection for each request, so that they go to the workers in turn.
  for (let asked = 0; asked < 6; asked++) ok(await site.visitor().page('/', { connection: 'close' }));

  const metrics = await (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  expect(metrics).toContain('broadsheet_request_seconds_count{route="GET /*",status="200"} 2\n');
  expect(metrics).toContain('broadsheet_cached_pages_total 4\n');
  expect((await site.visitor().page('/metrics')).status).toBe(404);

  const { code, stdout, stderr } = await site.stop();
  expect([code, stderr]).toEqual([0, '']);
  expect(stdout.match(/one-time link/g)).toHaveLength(1);
  await expect(site.visitor().get('/health')).rejects.toThrow();
});

test.runIf(isWholeMatrix)(
  'a second machine that made up its own secret is refused, and told what to set',
  async () => {
    const terminal = openTerminal();
    const env = { DATABASE_URL: await createPostgresDatabase() };
    const machines = ['one', 'two'].map((data) =>
      terminal.start(['serve', '--port', '0', '--data', data], { env }),
    );
    expectRefusal(
      await Promise.race(machines.map(({ ended }) => ended)),
      /another secret.+Set BROADSHEET_SECRET/,
    );
    await Promise.any(machines.map((machine) => machine.prints(/serving at/)));
  },
);
