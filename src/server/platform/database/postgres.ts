import { type Dialect, PostgresDialect } from 'kysely';
import pg from 'pg';
import type { Log } from '../log.ts';

export function postgresDialect(connectionString: string, log: Log, connections = 10): Dialect {
  const types = new pg.TypeOverrides();
  // Counts and sums arrive as text. Ours are far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString,
    types,
    max: connections,
    connectionTimeoutMillis: 5_000,
    keepAlive: true,
  });
  // Unheard, a dropped connection would end the process. A query that it carried fails by itself.
  pool.on('error', (error) => log.warn({ err: error }, 'A database connection was lost'));
  pool.on('connect', (client) => client.on('error', () => undefined));
  return new PostgresDialect({ pool });
}
