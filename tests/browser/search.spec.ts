import { expect, test } from '../support/browser.ts';

test('a reader searches, filters and opens a suggestion, and can search without scripts', async ({
  site,
  open,
}) => {
  await site.publish({ articleTitle: 'Dredger arrives', articleTags: ['sports'] });
  await site.publish({ articleTitle: 'Channel works', articleDescription: 'A drédger is due.' });
  const page = await open(site.visitor(), '/');
  await page.getByRole('link', { name: 'Search' }).click();
  const box = page.getByRole('combobox', { name: 'Words to find' });
  await box.fill('dredger');
  await box.press('Enter');
  await expect(page.locator('mark')).toHaveText(['Dredger', 'drédger']);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);

  const tag = page.getByRole('combobox', { name: 'Tag' });
  await tag.selectOption('sports');
  await page.getByRole('button', { name: 'Search' }).click();
  await expect(page.locator('mark')).toHaveText(['Dredger']);
  await page.goBack();
  await expect(tag).toHaveValue('');

  await box.fill('chan');
  await expect(page.getByRole('listbox').getByRole('option')).toHaveText(['Channel works']);
  await box.press('ArrowDown');
  await box.press('Enter');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Channel works');

  const plain = await open(site.visitor(), '/search', { javaScriptEnabled: false });
  await plain.getByLabel('Words to find').fill('"dredger is due"');
  await plain.getByRole('button', { name: 'Search' }).click();
  await expect(plain.locator('mark')).toHaveText(['drédger is due']);
});
