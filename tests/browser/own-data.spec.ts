import { readFile } from 'node:fs/promises';
import { expect, seePopup, test } from '../support/browser.ts';
import { password } from '../support/newsroom.ts';

test(
  'a reader downloads their data, reads what a deletion does, and deletes the account',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const reader = await site.passHolder();
    await site.publish({ author: reader });
    await site.submit(reader);
    const page = await open(reader, '/profilePage');
    await page.getByRole('link', { name: 'Manage your data' }).click();
    await expect(page.getByText('The paper keeps your 1 published article,')).toBeVisible();
    await expect(page.getByText('We delete your 1 unpublished article.')).toBeVisible();
    await expect(page.getByText(/Your pass runs until .* is not refunded/)).toBeVisible();

    await page.getByRole('button', { name: 'Download my data' }).click();
    await page.getByLabel('Password', { exact: true }).fill(password);
    const download = page.waitForEvent('download');
    await page.getByRole('button', { name: 'Download', exact: true }).click();
    const data = JSON.parse(await readFile(await (await download).path(), 'utf8'));
    expect(data.profile.email).toBe(reader.email);

    await page.getByRole('button', { name: 'Delete my account' }).click();
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.getByRole('button', { name: 'Delete for good' }).click();
    await seePopup(page, 'Your account has been deleted');
    await expect(page.getByRole('link', { name: 'Sign in' }).first()).toBeVisible();
    await expect(page.getByText(reader.name)).toHaveCount(0);
  },
);
