import { setTimeout as wait } from 'node:timers/promises';
import { sql } from 'kysely';
import { afterAll, expect, test } from 'vitest';
import { minute } from '#server/platform/clock.ts';
import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { signIn } from '../support/command.ts';
import { createPostgresDatabase } from '../support/database.ts';
import { expectProblem } from '../support/fixtures.ts';
import { articleForm, password } from '../support/newsroom.ts';
import { startShop } from '../support/stripe-shop.ts';
import { startRelay } from './relay.ts';
import { expectNothingHalfDone } from './soundness.ts';

const relay = await startRelay(await createPostgresDatabase());
const shop = await startShop({ env: { DATABASE_URL: relay.url } });
afterAll(() => shop.stop().finally(relay.refuse));
const visitor = shop.visitor();
const writer = await shop.member();
const id = await shop.publish({ author: writer, articleTitle: 'Ferry strike ends' });
const unreachable = /database cannot be reached/;

test('while the database refuses, calls say so and recent pages are still read; then all goes on', async () => {
  const recent = ['/', `/articlesDetails/${id}`, '/feed.xml'];
  const event = shop.stripe.pay(await shop.checkOut(writer));
  for (const path of recent) ok(await visitor.page(path));
  ok(await visitor.patch(`/approvedArticles/${id}/view`));

  relay.refuse();
  // Only now, or a job that falls due could be cut off midway and have to wait out its lease.
  shop.clock.advance(2 * minute);

  for (const answer of [
    await visitor.get('/health'),
    await visitor.get('/approvedArticles'),
    await signIn(visitor, writer.email, password),
    await writer.post('/articles', articleForm()),
    await shop.claim(writer),
    await deliver(shop, event),
  ]) {
    expectProblem(answer, 503, unreachable);
    expect(answer.headers.get('retry-after')).toBe('5');
  }
  for (const path of recent) expect(ok(await visitor.page(path)), path).toContain('Ferry strike ends');
  for (const { status, headers, text } of [await visitor.page('/tags/news'), await writer.page('/')]) {
    expect([status, headers.get('cache-control')]).toEqual([503, 'no-store']);
    expect(headers.get('content-type')).toMatch(/^text\/html/);
    expect(text).toMatch(unreachable);
  }
  for (let turn = 0; turn < 3; turn++) await shop.catchUp();
  for (const warning of ['Jobs could not be read', 'Views wait to be written']) {
    expect(shop.logLines.filter((line) => line.includes(warning))).toHaveLength(1);
  }

  await relay.mend();

  expect(ok(await visitor.page('/tags/news'))).toContain('Ferry strike ends');
  const stored = shop.platform.db.selectFrom('articles').select('views');
  await expect.poll(() => stored.execute()).toEqual([{ views: 1 }]);
  await expect.poll(async () => ok(await writer.get('/me')).subscriptionPeriod).not.toBeNull();
});

test("when the database's own disk is full, a write says so and leaves nothing", async () => {
  const run = (statements) => sql.raw(statements).execute(shop.platform.db);
  await run(`create function no_room() returns trigger language plpgsql as 'begin raise disk_full; end';
    create trigger no_room before insert on audit execute function no_room()`);

  expectProblem(await writer.post('/articles', articleForm()), 507, /disk is full/);

  await run('drop function no_room cascade');
  await expectNothingHalfDone(shop.platform.settings);
});

test('a database that falls silent in the middle of an approval is given up on, and keeps no lock', async () => {
  const pending = await shop.submit(writer);
  // Only the command listens on that port.
  Object.assign(shop.environment, { DATABASE_TIMEOUT_MS: '3000', METRICS_PORT: '9464' });
  await shop.restart();
  const metrics = () => shop.app.metrics.metrics();
  await expect.poll(metrics).toContain('broadsheet_jobs{');
  ok(await visitor.page('/feed.xml'));
  const approve = () => shop.admin.patch(`/approveArticles/${pending}`);

  relay.fallSilentAt('insert into "articleTags"');

  expectProblem(await approve(), 503, unreachable);
  shop.clock.advance(2 * minute);
  const [health, feed, scraped] = await Promise.all([
    visitor.get('/health'),
    visitor.page('/feed.xml'),
    Promise.race([metrics(), wait(2_900, 'Still waiting for the database')]),
  ]);
  expectProblem(health, 503, unreachable);
  expect(ok(feed)).toContain('Ferry strike ends');
  expect(scraped).toContain('broadsheet_refused_total{');
  expect(scraped).not.toContain('broadsheet_jobs{');

  await relay.mend();

  await expect.poll(async () => (await approve()).status).not.toBe(503);
  await expect.poll(async () => (await visitor.get(`/approvedArticles/${pending}`)).status).toBe(200);
  await expectNothingHalfDone({ ...shop.platform.settings, databaseTimeoutMs: minute });
});
