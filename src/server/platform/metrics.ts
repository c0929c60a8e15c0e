import { setTimeout as wait } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } from 'prom-client';
import { second } from './clock.ts';
import type { Platform } from './platform.ts';

/** This process's figures. Routes go by their pattern, since an address can hold a token. */
export function gatherMetrics(http: FastifyInstance, { db, clock, traffic, pageCache }: Platform): Registry {
  const registry = new Registry();
  const registers = [registry];
  const gates = Object.entries({
    reads: traffic.reads,
    writes: traffic.writes,
    passwords: traffic.passwords,
  });
  collectDefaultMetrics({ register: registry });

  const durations = new Histogram({
    name: 'broadsheet_request_seconds',
    help: 'Time to answer, for all but pages sent from the cache to visitors.',
    labelNames: ['route', 'status'],
    buckets: [0.005, 0.025, 0.1, 0.5, 2.5],
    registers,
  });
  http.addHook('onResponse', ({ method, routeOptions }, reply, done) => {
    const route = routeOptions.url ? `${method} ${routeOptions.url}` : 'none';
    durations.observe({ route, status: reply.statusCode }, reply.elapsedTime / 1000);
    done();
  });

  new Counter({
    name: 'broadsheet_cached_pages_total',
    help: 'Pages sent from the cache to visitors.',
    registers,
    collect() {
      this.reset();
      this.inc(traffic.shortcutPages);
    },
  });
  new Counter({
    name: 'broadsheet_refused_total',
    help: 'Requests refused under overload.',
    labelNames: ['gate'],
    registers,
    collect() {
      this.reset();
      for (const [name, gate] of gates) this.inc({ gate: name }, gate.load().refused);
      this.inc({ gate: 'lookUps' }, traffic.lookUps.load().refused);
    },
  });
  new Gauge({
    name: 'broadsheet_waiting_requests',
    help: 'Requests that wait for their turn.',
    labelNames: ['gate'],
    registers,
    collect() {
      for (const [name, gate] of gates) this.set({ gate: name }, gate.load().waiting);
    },
  });
  new Gauge({
    name: 'broadsheet_page_cache_bytes',
    help: 'Size of the page cache.',
    registers,
    collect() {
      this.set(pageCache.bytes());
    },
  });
  new Gauge({
    name: 'broadsheet_jobs',
    help: 'Jobs that are due, or have been given up. Absent while the database is away or slow.',
    labelNames: ['state'],
    aggregator: 'first',
    registers,
    async collect() {
      this.reset();
      const counting = db
        .selectFrom('jobs')
        .select(({ fn }) => [
          fn.countAll<number>().filterWhere('runAt', '<=', clock.now().toISOString()).as('due'),
          fn.countAll<number>().filterWhere('runAt', 'is', null).as('abandoned'),
        ])
        .executeTakeFirst()
        .catch(() => undefined);
      // A scrape that timed out would lose every other figure, just when they are needed.
      const counts = await Promise.race([counting, wait(second, undefined, { ref: false })]);
      for (const [state, count] of Object.entries(counts ?? {})) this.set({ state }, count);
    },
  });
  return registry;
}
