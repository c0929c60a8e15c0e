import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
test('shots', async ({ demo, open }) => {
  const { path } = ok(await demo.as('admin').post('/staffInvitations', { role: 'editor' }));
  let n = 0;
  const both = async (page, name) => {
    await page.setViewportSize({ width: 1360, height: 900 });
    await page.evaluate(() => document.documentElement.classList.remove('dark'));
    await page.screenshot({ path: `/tmp/staff-shots/${++n}a.png` });
    await page.setViewportSize({ width: 390, height: 900 });
    await page.evaluate(() => document.documentElement.classList.add('dark'));
    await page.screenshot({ path: `/tmp/staff-shots/${n}b.png` });
  };
  const page = await open(demo.as('admin'), '/dashboard');
  await both(page);
  await page.getByRole('button', { name: 'Jump to' }).click();
  await page.getByRole('combobox').fill('har');
  await page.getByRole('group', { name: 'Stories' }).waitFor();
  await both(page);
  await visit(page, '/dashboard/staff'); await both(page);
  await page.getByRole('button', { name: 'Invite somebody' }).click(); await both(page);
  await visit(page, '/dashboard/analytics'); await both(page);
  await visit(page, '/write'); await both(page);
  await both(await open(demo.as('reporter'), '/dashboard'));
  await both(await open(demo.visitor(), path));
  await both(await open(demo.as('moderator'), '/dashboard'));
  await both(await open(demo.as('reader'), path));
});
