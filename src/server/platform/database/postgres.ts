import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  PostgresDialect,
  type PostgresDialectConfig,
  PostgresDriver,
  type TransactionSettings,
} from 'kysely';
import type { Pool, PoolClient } from 'pg';
import type { Log } from '../log.ts';
import { asLibpqMeansIt, isTlsOptional, isTlsTurnedDown, withoutTls } from './postgres-tls.ts';

export interface PostgresLimits {
  connections?: number;
  /** How long a statement may go unanswered. Without it, as for a migration, it may take any time. */
  timeoutMs?: number;
}

const longestConnectMs = 5_000;

/** Nothing may outlast a transaction on its connection: a pooler such as PgBouncer hands that to others. */
export function postgresDialect(url: string, log: Log, limits: PostgresLimits = {}): Dialect {
  const config = { pool: () => connect(url, log, limits) };
  const { timeoutMs } = limits;
  if (!timeoutMs) return new PostgresDialect(config);
  return Object.assign(new PostgresDialect(config), {
    createDriver: (): Driver => new ImpatientDriver(config, 2 * timeoutMs),
  });
}

/** PostgreSQL may never hear that we hung up, and would keep the transaction's locks for hours. */
class ImpatientDriver extends PostgresDriver {
  readonly #endAbandoned: string;

  constructor(config: PostgresDialectConfig, idleMs: number) {
    super(config);
    this.#endAbandoned = `set local idle_in_transaction_session_timeout = ${idleMs}`;
  }

  override async beginTransaction(
    connection: DatabaseConnection,
    settings: TransactionSettings,
  ): Promise<void> {
    const { isolationLevel, accessMode = '' } = settings;
    const begin = `begin ${isolationLevel ? `isolation level ${isolationLevel}` : ''} ${accessMode}`;
    // Together, they cost one round trip.
    await connection.executeQuery(CompiledQuery.raw(`${begin}; ${this.#endAbandoned}`));
  }
}

async function connect(url: string, log: Log, limits: PostgresLimits): Promise<Pool> {
  const pool = await createPool(asLibpqMeansIt(url), log, limits);
  if (!isTlsOptional(url)) return pool;
  try {
    (await pool.connect()).release();
    return pool;
  } catch (error) {
    await pool.end();
    if (isTlsTurnedDown(error)) return createPool(withoutTls(url), log, limits);
    throw error;
  }
}

async function createPool(
  connectionString: string,
  log: Log,
  { connections = 10, timeoutMs }: PostgresLimits,
): Promise<Pool> {
  // Not at the top, where it would slow every command of a site on SQLite.
  const { default: pg } = await import('pg');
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
  if (timeoutMs) pool.on('connect', (client) => hangUpOnSilence(client, timeoutMs));
  return pool;
}

/** The driver's own limit would put the dead connection back into the pool. */
function hangUpOnSilence(client: PoolClient, timeoutMs: number): void {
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
