import { expect, hydrated, test } from '../support/browser.ts';

const csv =
  'title,body,date,status\nFerry returns,<p>The tide came in.</p><iframe src=https://x.example/tides></iframe>,01/02/2020,published\n';

test(
  'an admin uploads a file, answers its refusal, tries it, imports it and downloads the export',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const page = await open(site.admin, '/dashboard/transfer');
    const press = (name) => page.getByRole('button', { name, exact: true }).click();
    await page
      .getByLabel('Choose a file')
      .setInputFiles({ name: 'old.csv', mimeType: 'text/csv', buffer: Buffer.from(csv) });
    await press('Dry run');
    await expect(page.getByRole('alert')).toContainText('01/02/2020');
    await page.getByLabel('Date order').selectOption('Day first');
    await page.getByLabel('Encoding').selectOption('Cyrillic (windows-1251)');
    await press('Dry run');
    await expect(page.getByText('Nothing has changed yet. The text was read as windows-1251.')).toBeVisible();

    const started = page.waitForResponse(/\/run$/);
    await press('Import');
    await started;
    await page.reload();
    await hydrated(page);
    await expect(page.getByText('Import finished')).toBeVisible();
    await expect(page.getByRole('row', { name: 'Articles 1 0 0' })).toBeVisible();
    await expect(
      page.getByRole('list', { name: 'An embed that cannot be shown here is a link.' }),
    ).toHaveText(/Ferry returns.*x.example\/tides/);
    await expect(page.getByText('x.example/tides')).toHaveCount(1);

    const download = page.waitForEvent('download');
    await page.getByRole('link', { name: 'Download the export' }).click();
    expect((await download).suggestedFilename()).toMatch(/^broadsheet-export-[\d-]+\.zip$/);
    expect(await (await download).failure()).toBeNull();
  },
);
