import { expect, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { password } from '../support/newsroom.ts';

// The demo keeps its mail where the admin can read it.
test.use({ siteOptions: { isDemo: true } });

test(
  'a reader corrects their address, past one that is taken, and goes on working',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const page = await open(await site.member(), '/profilePage');
    const main = page.getByRole('main');
    await main.getByRole('link', { name: 'Change address' }).click();
    await page.getByLabel('New address').fill(site.admin.email);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await main.getByRole('button', { name: 'Send Confirmation Link' }).click();
    await expect(page.getByLabel('New address')).toHaveAccessibleDescription(/already exists/);
    await expect(page.getByText('Something went wrong')).toBeHidden();

    await page.getByLabel('New address').fill('corrected@example.com');
    await main.getByRole('button', { name: 'Send Confirmation Link' }).click();
    await expect(main).toContainText('mailed to corrected@example.com');
    await site.catchUp();
    const letter = ok(await site.admin.get('/outbox')).find(({ to }) => to === 'corrected@example.com');
    await visit(page, letter.button.path);
    await main.getByRole('button', { name: 'Confirm Address' }).click();
    await seePopup(page, 'Address Changed');
    await expect(main).toContainText('corrected@example.com');
    await expect(main.getByText('Verified', { exact: true })).toBeVisible();
  },
);
