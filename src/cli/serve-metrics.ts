import { once } from 'node:events';
import { createServer } from 'node:http';
import { errorMessage, OperatorError } from '#server/platform/operator-error.ts';
import type { Settings } from '#server/platform/settings.ts';

/** On a port of their own, so that no proxy in front of the site can make them public. */
export async function serveMetrics({ metrics }: Settings, read: () => Promise<string>): Promise<void> {
  if (!metrics) return;
  const server = createServer((request, response) => {
    if (request.url?.split('?')[0] !== '/metrics') return void response.writeHead(404).end();
    read().then(
      (text) =>
        response.writeHead(200, { 'content-type': 'text/plain; version=0.0.4; charset=utf-8' }).end(text),
      (error: unknown) => response.writeHead(503).end(errorMessage(error)),
    );
  });
  await once(server.listen(metrics.port, metrics.host).unref(), 'listening').catch((error: unknown) => {
    throw new OperatorError(`Metrics cannot be served on METRICS_PORT: ${errorMessage(error)}.`);
  });
}
