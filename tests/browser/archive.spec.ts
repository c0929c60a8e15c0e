import { expect, hydrated, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { copyArticle } from '../support/copy-article.ts';

test(
  'an editor filters the table, changes rows by keyboard and comes back to the same place',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await copyArticle(site, await site.publish({ articleTitle: 'Tide table' }), 20);
    const author = await site.member('Harbour Desk');
    await site.publish({ author, articleTitle: 'Cup tie', isPremium: true });
    await site.publish({ author, articleTitle: 'Regatta' });
    const page = await open(site.admin, '/dashboard/calendar', { viewport: { width: 1360, height: 700 } });
    const rows = page.locator('tbody tr');
    const dialog = page.getByRole('dialog');
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await test.step('a full day leads to its stories, and Back from the editor to the same row', async () => {
      await page.getByRole('link', { name: 'All 23 stories' }).click();
      await rows.nth(17).getByRole('checkbox').check();
      await press('j', 'e');
      await expect(page).toHaveURL(/\/write\?article=/);
      await page.getByRole('link', { name: 'Back', exact: true }).click();
      await expect(rows.nth(18)).toBeFocused();
      await expect(rows.nth(18)).toBeInViewport();
      await expect(rows.nth(17).getByRole('checkbox')).toBeChecked();
    });

    await test.step('the table is remembered for this person alone', async () => {
      await page.getByRole('link', { name: 'All Articles' }).click();
      await expect(page.getByRole('article')).toHaveCount(3);
      await page.getByRole('link', { name: 'Table', exact: true }).click();
      await expect(page.getByRole('link', { name: 'Table', exact: true })).toBeFocused();
      await expect.poll(async () => ok(await site.admin.get('/me/articlesView')).view).toBe('table');
      expect(ok(await (await site.staff('editor')).get('/me/articlesView')).view).toBe('cards');
      await visit(page, '/dashboard/allArticles');
      await expect(rows).toHaveCount(23);
    });

    await test.step('filters and ticks outlast a reload', async () => {
      await page.getByRole('button', { name: 'Author: All authors' }).click();
      await page.keyboard.type('harb');
      await dialog.getByRole('button', { name: 'Harbour Desk' }).click();
      await expect(rows).toHaveCount(2);
      await press('Shift+X');
      await page.reload();
      await hydrated(page);
      await expect(page.getByText('2 selected')).toBeVisible();
      await expect(page.getByRole('button', { name: 'Author: Harbour Desk' })).toBeVisible();
    });

    await test.step('one change follows another, and a refusal is named', async () => {
      await press('j', 'Shift+C');
      await dialog.getByLabel('Tag').selectOption('Sports');
      await press('Control+Enter');
      await expect(page.getByText('Tag added to 2 of 2 articles')).toBeVisible();
      await expect(rows).toHaveText([/Regatta.*News, Sports/, /Cup tie.*News, Sports/]);
      await press('Shift+C');
      await dialog.getByLabel('What to do').selectOption('Move to the bin');
      await dialog.getByRole('button', { name: 'Move to the bin' }).click();
      await expect(
        page.getByText('Cup tie: not changed. A premium article cannot be deleted.'),
      ).toBeVisible();
      await expect(rows).toHaveText([/Cup tie/]);
      await expect(rows.first()).toBeFocused();
    });
  },
);
