import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

test(
  'an editor restores one article, deletes another for good, and reads both in the audit trail',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member('Harbour Desk');
    const kept = await site.publish({ author, articleTitle: 'Ferry fares rise' });
    const spam = await site.submit(author, { articleTitle: 'Cheap watches' });
    ok(await site.admin.post(`/articles/${kept}/corrections`, { text: 'Fares rise in May, not in March.' }));
    ok(await author.delete(`/myArticles/${kept}`));
    site.clock.advance(2 * 86_400_000);
    ok(await site.admin.delete(`/articles/${spam}`));

    const page = await open(site.admin, '/dashboard/bin');
    await expect(page.getByRole('row', { name: /Ferry/ })).toContainText(/Its author.*28 days/);
    await page.getByRole('button', { name: 'Restore Ferry fares rise' }).click();
    await expect(page.getByText('Restored as unpublished.')).toBeVisible();
    await page.getByRole('button', { name: 'Delete for good: Cheap watches' }).click();
    await page.getByRole('button', { name: 'Yes, delete it' }).click();
    await expect(page.getByText('The bin is empty.')).toBeVisible();

    await page.getByRole('link', { name: 'Audit Trail' }).click();
    const changes = page.getByRole('list', { name: 'Changes' });
    await expect(changes).toContainText('Duty Editor deleted “Cheap watches” from the bin for good.');
    await expect(changes).toContainText('Harbour Desk moved “Ferry fares rise” to the bin.');
    await page.getByRole('navigation', { name: 'Kind' }).getByRole('link', { name: 'Site' }).click();
    await expect(changes).not.toContainText('Ferry');
    await expect(changes).toContainText('added the publisher The Test Gazette.');

    ok(await site.admin.patch(`/approveArticles/${kept}`));
    await visit(page, `/articlesDetails/${kept}`);
    await page.getByRole('link', { name: /^Corrected / }).click();
    await expect(page.getByRole('region', { name: 'Correction' }).getByText('in May')).toBeInViewport();
  },
);
