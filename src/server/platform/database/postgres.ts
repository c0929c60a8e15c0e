import { CompiledQuery, type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';

export interface PostgresLimits {
  connections?: number;
  /** How long a statement may go unanswered. Without it, as for a migration, it may take any time. */
  timeoutMs?: number;
}

const longestConnectMs = 5_000;

export function postgresDialect(
  connectionString: string,
  log: Log,
  { connections = 10, timeoutMs }: PostgresLimits = {},
): Dialect {
  const types = new pg.TypeOverrides();
  // Counts and sums arrive as text. Ours are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    max: connections,
    connectionTimeoutMillis: Math.min(timeoutMs ?? Infinity, longestConnectMs),
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
  });
  // Unheard, a dropped connection would end the process. A query that it carried fails by itself.
  pool.on('error', (error) => log.warn({ err: error }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  if (!timeoutMs) return new PostgresDialect({ pool });

  pool.on('connect', (client) => hangUpOnSilence(client, timeoutMs));
  // PostgreSQL may never hear that we hung up, and would keep the transaction's locks for hours.
  const endAbandoned = CompiledQuery.raw(`set idle_in_transaction_session_timeout = ${2 * timeoutMs}`);
  return new PostgresDialect({
    pool,
    async onCreateConnection(connection) {
      // Kysely never gives back a connection that fails here. The query that follows fails in its place.
      await connection.executeQuery(endAbandoned).catch(() => undefined);
    },
  });
}

/** The driver's own limit would put the dead connection back into the pool. */
function hangUpOnSilence(client: pg.PoolClient, timeoutMs: number): void {
  const query = client.query.bind(client) as (text: string, values: unknown[]) => Promise<unknown>;
  client.query = (async (text: string, values: unknown[]) => {
    let isAnswered = false;
    function hangUp(): void {
      if (isAnswered) return;
      const silence = new Error(`The database did not answer within ${timeoutMs} ms`);
      client.connection.stream.destroy(Object.assign(silence, { code: 'ETIMEDOUT' }));
    }
    // If it was this process that stalled, the answer is read first.
    const timer = setTimeout(() => setImmediate(hangUp), timeoutMs);
    try {
      return await query(text, values);
    } finally {
      isAnswered = true;
      clearTimeout(timer);
    }
  }) as typeof client.query;
}
