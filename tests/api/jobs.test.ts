import { rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { hour, second } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { drawPicture } from '../support/newsroom.ts';

test('a failed job is retried with a doubling wait, and survives a restart', async () => {
  const site = await siteForTest();
  const { display_url, delete_url } = ok(
    await site.admin.upload(await drawPicture(8, 8).png().toBuffer()),
  ).data;
  const failures = () =>
    site.logLines.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'A job failed');
  async function failuresAfter(ms) {
    site.clock.advance(ms);
    await site.catchUp();
    return failures().length;
  }

  // While a file stands in the place of the pictures' folder, no picture can be removed.
  const folder = join(site.folder, 'pictures');
  await rename(folder, `${folder}.away`);
  await writeFile(folder, '');
  ok(await site.admin.fetch('DELETE', delete_url));
  expect(await failuresAfter(0)).toBe(1);
  expect(await failuresAfter(0)).toBe(1);
  expect(await failuresAfter(15 * second)).toBe(2);
  expect(await failuresAfter(15 * second)).toBe(2);
  expect(await failuresAfter(15 * second)).toBe(3);

  await site.restart(async () => {
    await rm(folder);
    await rename(`${folder}.away`, folder);
  });
  expect((await site.visitor().page(display_url)).status).toBe(200);
  expect(await failuresAfter(hour)).toBe(3);
  expect((await site.visitor().page(display_url)).status).toBe(404);
});
