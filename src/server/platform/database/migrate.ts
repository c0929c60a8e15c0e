import { sql } from 'kysely';
import { OperatorError } from '../operator-error.ts';
import { newspaper } from './migrations/0001-newspaper.ts';
import { payments } from './migrations/0002-payments.ts';
import { passes } from './migrations/0003-passes.ts';
import { mail } from './migrations/0004-mail.ts';
import { identities } from './migrations/0005-identities.ts';
import { secondFactor } from './migrations/0006-second-factor.ts';
import { pictureStores } from './migrations/0007-picture-stores.ts';
import { drafts } from './migrations/0009-drafts.ts';
import { notifications } from './migrations/0010-notifications.ts';
import { search } from './migrations/0012-search.ts';
import { openDoor } from './migrations/0011-open-door.ts';
import { addresses } from './migrations/0013-addresses.ts';
import { digest } from './migrations/0014-digest.ts';
import { analytics } from './migrations/0016-analytics.ts';
import { gifts } from './migrations/0015-gifts.ts';
import { workflow } from './migrations/0008-workflow.ts';
import { cacheClears } from './migrations/0020-cache-clears.ts';
import type { Dialect } from './open-database.ts';
import type { Database } from './tables.ts';

/** In order. Each gives SQL statements parted by semicolons. A released migration is never edited. */
const migrations: Record<string, (dialect: Dialect) => string> = {
  '0001-newspaper': newspaper,
  '0002-payments': payments,
  '0003-passes': passes,
  '0004-mail': mail,
  '0005-identities': identities,
  '0006-second-factor': secondFactor,
  '0007-picture-stores': pictureStores,
  '0008-workflow': workflow,
  '0009-drafts': drafts,
  '0010-notifications': notifications,
  '0011-open-door': openDoor,
  '0012-search': search,
  '0013-addresses': addresses,
  '0014-digest': digest,
  '0015-gifts': gifts,
  '0016-analytics': analytics,
  '0020-cache-clears': cacheClears,
};

const migrationLock = 0x62726473;

/**
 * One transaction, so a stop midway changes nothing and servers that start together take turns.
 * Kysely's own migrator does neither on SQLite.
 */
export async function migrate(db: Database, dialect: Dialect): Promise<void> {
  await db.transaction().execute(async (tx) => {
    if (dialect === 'postgres') await sql`select pg_advisory_xact_lock(${migrationLock})`.execute(tx);
    await sql`create table if not exists migrations (name text not null primary key)`.execute(tx);
    const { rows } = await sql<{ name: string }>`select name from migrations`.execute(tx);
    const applied = rows.map(({ name }) => name);
    if (applied.some((name) => !(name in migrations))) {
      throw new OperatorError(
        'This database was written by a newer release of Broadsheet; upgrade to open it.',
      );
    }

    for (const [name, statements] of Object.entries(migrations)) {
      if (applied.includes(name)) continue;
      for (const statement of statements(dialect).split(';')) await sql.raw(statement).execute(tx);
      await sql`insert into migrations (name) values (${name})`.execute(tx);
    }
  });
}
