import { expect, onTestFinished, test } from 'vitest';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { startSite } from '../support/site.ts';

test("a write on one server clears the other's pages", async () => {
  const first = await siteForTest();
  const { BROADSHEET_DATA, DATABASE_URL } = first.environment;
  const second = await startSite({ env: { BROADSHEET_DATA, DATABASE_URL } });
  onTestFinished(() => second.stop());
  ok(await second.visitor().page('/allArticles'));
  await first.publish({ articleTitle: 'Ferry strike ends' });
  await expect
    .poll(async () => ok(await second.visitor().page('/allArticles')))
    .toContain('Ferry strike ends');
});
