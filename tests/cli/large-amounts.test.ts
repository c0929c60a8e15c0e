import { mkdirSync } from 'node:fs';
import { Kysely, sql } from 'kysely';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { applyMigrations, pendingMigrations } from '#server/platform/database/migrate.ts';
import { postgresDialect } from '#server/platform/database/postgres.ts';
import { sqliteDialect, sqliteFile } from '#server/platform/database/sqlite.ts';
import { createLog } from '#server/platform/log.ts';
import { backUp, databases, emptyPlace, exported, opened, restore } from '../support/site-copies.ts';

const twelveDigits = { amount: 999_999_999_999, refundedAmount: 999_999_999_998 };
const paymentsOf = ({ db }) => db.selectFrom('payments').selectAll().execute();

/** As a site left it while amounts had eight digits, and a lost dispute was never asked about again. */
async function siteWithLostDispute(database) {
  const settings = await emptyPlace(database);
  const { databaseUrl, dataFolder } = settings;
  mkdirSync(dataFolder);
  const dialect = databaseUrl ? 'postgres' : 'sqlite';
  const db = new Kysely({
    dialect: databaseUrl
      ? postgresDialect(databaseUrl, createLog('warn'))
      : sqliteDialect(sqliteFile(dataFolder)),
  });
  await applyMigrations(db, dialect, (await pendingMigrations(db, dialect)).slice(0, 21));
  const at = '2026-03-31T09:00:00.000Z';
  await sql`insert into payments
    (id, gateway, "intentId", plan, minutes, amount, currency, status, "createdAt", "settledAt")
    values (${'p'.repeat(20)}, 'stripe', 'pi_1', '5days', 1, 500, 'idr', 'disputed', ${at}, ${at})`.execute(
    db,
  );
  await db.destroy();
  return settings;
}

test.each(databases)(
  'an upgrade on %s watches lost disputes, and keeps large amounts in copies',
  async (database) => {
    const site = await opened(await siteWithLostDispute(database));
    expect(await paymentsOf(site)).toMatchObject([{ amount: 500, checkAt: '2026-03-31T09:00:00.000Z' }]);
    await site.db.updateTable('payments').set(twelveDigits).execute();

    const restored = await emptyPlace(database);
    await restore(await backUp(site), restored);
    const imported = await opened(await emptyPlace(database));
    await runImport(imported, { path: await exported(site) });
    for (const copy of [await opened(restored), imported])
      expect(await paymentsOf(copy)).toMatchObject([twelveDigits]);
  },
);
