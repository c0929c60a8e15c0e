import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { day, hour, instantAfter, minute } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { expectProblem } from '../support/fixtures.ts';
import { startShop } from '../support/stripe-shop.ts';
import { addConfirmedSubscriber } from '../support/subscribers.ts';
import { databases } from './databases.ts';

/** Longer than a pass, and short enough that nobody has to sign in again. */
const leap = 10 * day;

// The rules are the same on both, so the short run tries one.
describe.each(process.env.FAULT_STOPS ? databases : databases.slice(1))(
  'on %s, with a clock that runs ahead and is put right',
  async (_name, emptyDatabase) => {
    const smtp = await startSmtp();
    const env = { ...smtp.env, RATE_LIMITS: 'on', BACKUP_KEEP: '1', ...(await emptyDatabase()) };
    const shop = await startShop({ env });
    afterAll(() => shop.stop().then(smtp.stop));
    const { admin } = shop;
    const visitor = shop.visitor();
    const reader = await shop.member();
    const passEnd = async () => ok(await reader.get('/me')).subscriptionPeriod;

    async function whileAhead(work) {
      await shop.catchUp();
      shop.clock.advance(leap);
      await shop.catchUp();
      const result = await work?.();
      await shop.catchUp();
      shop.clock.advance(-leap);
      await shop.catchUp();
      return result;
    }

    test('a pass keeps its end, and a refund that no webhook reports is still found', async () => {
      const intentId = await shop.checkOut(reader);
      shop.stripe.pay(intentId);
      ok(await shop.claim(reader));
      const end = await passEnd();

      expect(await whileAhead(passEnd)).toBeNull();
      expect(await passEnd()).toBe(end);
      shop.stripe.refund(intentId);
      await shop.reconcile(31 * minute);

      expect(await passEnd()).toBeNull();
    });

    test('a payment begun meanwhile is still settled', async () => {
      const intentId = await whileAhead(() => shop.checkOut(reader));
      await shop.reconcile();
      shop.stripe.pay(intentId);
      await shop.reconcile();

      expect((await shop.paymentOf(intentId)).status).toBe('succeeded');
    });

    test('a job that failed meanwhile is tried again, while a set time stays', async () => {
      const id = await shop.submit(admin);
      const publishAt = instantAfter(shop.clock.now(), leap + day);
      ok(await admin.patch(`/approveArticles/${id}`, { publishAt }));
      await shop.catchUp();
      smtp.letters.length = 0;
      smtp.refuse('sender', 451);

      await whileAhead(async () =>
        ok(await visitor.post('/auth/request-password-reset', { email: reader.email })),
      );
      smtp.mend();
      await shop.reconcile(10 * minute);

      expect(smtp.lettersTo(reader.email)).toHaveLength(1);
      expect((await visitor.get(`/approvedArticles/${id}`)).status).toBe(404);
      await whileAhead(() => shop.reconcile(day));
      ok(await visitor.get(`/approvedArticles/${id}`));
    });

    test('a job that is running when the clock leaps past its lease is not started again', async () => {
      smtp.letters.length = 0;
      const arrival = new Promise((arrived) => {
        smtp.beforeAnswer = () => new Promise((answer) => arrived(answer));
      });
      ok(await visitor.post('/auth/request-password-reset', { email: admin.email }));
      const turns = [shop.catchUp()];
      const answer = await arrival;
      smtp.beforeAnswer = undefined;
      const running = shop.platform.db.selectFrom('jobs').select('runAt').whereRef('id', '!=', 'kind');
      const leaseLeft = async () => Date.parse((await running.executeTakeFirst()).runAt) - shop.clock.now();

      for (const ms of [leap, -leap]) {
        shop.clock.advance(ms);
        turns.push(shop.catchUp());
        await expect.poll(async () => Math.abs(await leaseLeft())).toBeLessThan(hour);
      }
      answer();
      await Promise.all(turns);

      expect(smtp.lettersTo(admin.email)).toHaveLength(1);
    });

    test('a limit that was reached meanwhile shuts nobody out, and a cached page is not kept', async () => {
      const ask = () => visitor.post('/auth/request-password-reset', { email: 'nobody@example.com' });
      const dateline = async () => /\w+day,? [\w ,]+ \d{4}/.exec(ok(await visitor.page('/')))[0];

      const ahead = await whileAhead(async () => {
        for (let asked = 0; asked < 5; asked++) await ask();
        expectProblem(await ask(), 429);
        return dateline();
      });

      ok(await ask());
      expect(await dateline()).not.toBe(ahead);
    });

    test('an import whose server died meanwhile does not stand in the way of the next', async () => {
      const begin = () => admin.post('/imports', { fileName: 'archive.csv', size: 10 });
      await whileAhead(async () => {
        ok(await begin());
        await shop.platform.db.updateTable('importUpload').set({ state: 'running' }).execute();
        expectProblem(await begin(), 409);
      });

      expect(ok(await admin.get('/imports/latest')).upload.state).toBe('interrupted');
      ok(await begin());
    });

    test('the digest goes on', async () => {
      const email = 'daily@example.com';
      ok(await admin.put('/digest/schedule', { isOn: true, hour: 7, weekday: 'Saturday' }));
      await addConfirmedSubscriber(shop.platform.db, { email, frequency: 'daily' }, shop.clock.now());
      async function lettersAfterNews() {
        await shop.publish();
        await shop.reconcile(day);
        return smtp.lettersTo(email).length;
      }

      const ahead = await whileAhead(lettersAfterNews);

      expect([ahead > 0, await lettersAfterNews()]).toEqual([true, ahead + 1]);
    });

    test('backups go on, and the one from the future does not push out the newest', async () => {
      shop.environment.BACKUP_SCHEDULE = 'hourly';
      await shop.restart();

      await whileAhead();
      await shop.reconcile(hour);

      const today = shop.clock.now().toISOString().slice(0, 10).replaceAll('-', '');
      expect(readdirSync(join(shop.folder, 'backups'))).toContainEqual(expect.stringContaining(today));
    });
  },
);
