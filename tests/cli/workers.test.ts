import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { openTerminal } from '../support/command.ts';
import { freePort } from '../support/free-port.ts';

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
