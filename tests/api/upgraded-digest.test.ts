import { mkdirSync } from 'node:fs';
import { Kysely } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { consentKey } from '#server/features/operations/import/import-consent.ts';
import { minute } from '#server/platform/clock.ts';
import { applyMigrations, pendingMigrations } from '#server/platform/database/migrate.ts';
import { postgresDialect } from '#server/platform/database/postgres.ts';
import { sqliteDialect, sqliteFile } from '#server/platform/database/sqlite.ts';
import { createLog } from '#server/platform/log.ts';
import { hashOfToken } from '#server/platform/tokens.ts';
import release from '../releases/0.1.0/release.json' with { type: 'json' };
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { fileForm } from '../support/files.ts';
import { siteForTest } from '../support/fixtures.ts';
import { startSite } from '../support/site.ts';
import { emptyPlace } from '../support/site-copies.ts';

const dialect = process.env.TEST_DATABASE === 'postgres' ? 'postgres' : 'sqlite';
const [token, pending] = ['t'.repeat(32), 'p'.repeat(32)];
const confirmedAt = '2024-05-01T08:00:00.000Z';

async function firstRelease(more = []) {
  const { dataFolder, databaseUrl } = await emptyPlace(dialect === 'postgres' ? 'PostgreSQL' : 'SQLite');
  mkdirSync(dataFolder, { recursive: true });
  const db = new Kysely({
    dialect: databaseUrl
      ? postgresDialect(databaseUrl, createLog('silent'))
      : sqliteDialect(sqliteFile(dataFolder)),
  });
  await db.transaction().execute(async (tx) => {
    await pendingMigrations(tx, dialect);
    await applyMigrations(tx, dialect, Object.keys(release.migrations));
    const rows = {
      digestSubscribers: { id: 'a', email: 'old@example.com', frequency: 'daily', token, confirmedAt },
      digestRequests: {
        tokenHash: hashOfToken(pending),
        email: 'new@example.com',
        frequency: 'weekly',
        expiresAt: '2999',
      },
      imported: { key: consentKey('left@example.com'), targetId: '', fingerprint: 'true', stamp: '' },
    };
    for (const [table, row] of [...Object.entries(rows), ...more])
      await tx.insertInto(table).values(row).execute();
  });
  await db.destroy();
  return { BROADSHEET_DATA: dataFolder, DATABASE_URL: databaseUrl };
}

test('after an upgrade from 0.1.0 the digest’s calls and mailed links work, and readers see no new form', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const site = await siteForTest({ env: { ...smtp.env, ...(await firstRelease()) } });
  const { admin } = site;
  const visitor = site.visitor();
  const counts = async () => ok(await admin.get('/digest')).lists.map(({ subscribers }) => subscribers);

  const { path } = ok(await visitor.get(`/approvedArticles/${await site.publish()}`));
  const page = ok(await visitor.page(path));
  expect(page).toContain('href="/digest"');
  expect(page).not.toMatch(/(action|href)="[^"]*newsletters/);

  expect(ok(await admin.get('/subscribers'))).toMatchObject([
    { _id: 'a', lists: [{ listId: 'daily', confirmedAt }] },
  ]);
  expect(ok(await visitor.page(`/digest/unsubscribe?token=${token}`))).toContain(
    'old@example.com gets the daily',
  );
  ok(await visitor.post('/digest/confirm', { token: pending }));
  expect(await counts()).toEqual([1, 1]);
  ok(await visitor.put('/digest/subscription', { token, frequency: 'weekly' }));
  expect(await counts()).toEqual([0, 2]);
  ok(await visitor.post(`/digest/unsubscribe?token=${token}`));
  expect(await counts()).toEqual([0, 1]);

  const file = fileForm('email\nold@example.com\nleft@example.com\n', 'old.csv');
  expect(ok(await admin.patch('/mailLists/weekly/subscribers?consent=A+form', file))).toMatchObject({
    added: 0,
    skipped: 2,
  });
});

test('an upgrade amid a digest sends the letters that were still owed, and no others', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const now = new Date().toISOString();
  const served = { id: 'b', email: 'served@example.com', frequency: 'daily', token: pending, confirmedAt };
  const edition = { id: 'e', frequency: 'daily', day: now.slice(0, 10), closesAt: now, createdAt: now };
  const env = await firstRelease([
    ['digestSubscribers', served],
    ['digestEditions', { ...edition, articleIds: '[]', articleCount: 1, sent: 1 }],
    ['digestDeliveries', { subscriberId: 'a', editionId: 'e', dueAt: confirmedAt, attempts: 0 }],
  ]);
  // Without mail at first, so that the edition can be given a story.
  const site = await siteForTest({ env });
  const articleIds = JSON.stringify([await site.publish({ articleTitle: 'Ferry is back' })]);
  await site.platform.db.updateTable('editions').set({ articleIds }).execute();
  await site.restart(async () => {
    const mailing = await startSite({ env: { ...smtp.env, ...env } });
    mailing.clock.advance(2 * minute);
    await mailing.catchUp().finally(mailing.stop);
  });
  expect(smtp.lettersTo('served@example.com')).toEqual([]);
  expect(smtp.lettersTo('old@example.com')).toMatchObject([{ subject: 'Ferry is back' }]);
  expect(ok(await site.admin.get('/digest')).editions).toMatchObject([{ _id: 'e', sent: 2, waiting: 0 }]);
});
