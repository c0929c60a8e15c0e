import { randomBytes } from 'node:crypto';
import { cpSync, readFileSync } from 'node:fs';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { day, hour } from '#server/platform/clock.ts';
import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { openTerminal } from '../support/command.ts';
import { expectProblem, idsOf, siteForTest } from '../support/fixtures.ts';
import { articleForm } from '../support/newsroom.ts';
import { startShop } from '../support/stripe-shop.ts';
import { smallDisk } from './small-disk.ts';
import { expectDatabasePassesItsCheck, expectNoStrayPictures, expectNothingHalfDone } from './soundness.ts';

const noRoom = /disk is full/;

test('on a full disk writes say so and reading goes on; with room again, so does all else', async () => {
  const shop = await siteForTest({}, startShop);
  const visitor = shop.visitor();
  // So long ago that the session is due to be prolonged.
  shop.clock.advance(-2 * day);
  const writer = await shop.member();
  shop.clock.advance(2 * day);
  const live = await shop.publish({ author: writer, articleTitle: 'Ferry strike ends' });
  const pending = await shop.submit(writer);
  const event = shop.stripe.pay(await shop.checkOut(writer));
  const raw = { width: 900, height: 900, channels: 3 };
  const noise = sharp(randomBytes(900 * 900 * 3), { raw });
  const largePicture = await noise.jpeg().toBuffer();
  const writes = [
    () => writer.post('/articles', articleForm()),
    () => shop.admin.patch(`/approveArticles/${pending}`),
    () => deliver(shop, event),
    () => shop.claim(writer),
  ];
  const disk = smallDisk();

  await shop.restart(async () => {
    cpSync(shop.folder, disk.folder, { recursive: true });
    const env = { ...shop.environment, BROADSHEET_DATA: disk.folder };
    const server = openTerminal().start(['serve'], { env, shell: disk.shell });
    await expect.poll(() => readFileSync(disk.log, 'utf8')).toContain('serving at');

    disk.fill(200_000);
    expectProblem(await writer.upload(largePicture), 507, noRoom);
    disk.fill();
    // Often enough that the log, too, runs out of room.
    for (const write of [...writes, ...writes, ...writes]) expectProblem(await write(), 507, noRoom);
    expect(ok(await visitor.page(`/articlesDetails/${live}`))).toContain('Ferry strike ends');
    expect(idsOf(ok(await visitor.get('/search?q=ferry')))).toEqual([live]);
    ok(await visitor.patch(`/approvedArticles/${live}/view`));
    await writer.useToken();
    expect(ok(await writer.get('/myArticles'))).toHaveLength(2);

    disk.clear();

    for (const write of writes) ok(await write());
    await expect.poll(() => readFileSync(disk.log, 'utf8')).toContain('PATCH /approveArticles/:id');
    expect(await server.stop()).toMatchObject({ code: 0, stderr: '' });
    cpSync(disk.folder, shop.folder, { recursive: true, filter: (path) => path !== disk.log });
  });

  expect(ok(await writer.get('/myArticles'))).toHaveLength(3);
  expect(ok(await visitor.get(`/approvedArticles/${live}`)).views).toBe(1);
  await shop.reconcile(2 * hour);
  await expectNothingHalfDone(shop.platform.settings);
  await expectNoStrayPictures(shop.platform);
  await expectDatabasePassesItsCheck(shop.platform);
});
