import { expect, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

test(
  'once an admin lifts the rule, a reader sends an article without a cover',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const settings = await open(site.admin, '/dashboard/settings');
    await settings.getByLabel('Require a cover picture').uncheck();
    await settings.getByRole('button', { name: /^Save/ }).click();
    await expect.poll(async () => ok(await site.admin.get('/site')).requiresCover).toBe(false);

    const [reader, draftId] = [await site.member(), 'c'.repeat(20)];
    ok(
      await reader.put(`/drafts/${draftId}`, {
        articleTitle: 'Fog',
        articleBody: '<p>Thick.</p>',
        publisherName,
      }),
    );
    const page = await open(reader, `/addArticles?draft=${draftId}`);
    await expect(page.getByText('The picture is optional.')).toBeVisible();
    await expect(page.getByLabel('Headline for search and sharing')).toHaveCount(0);
    await page.getByRole('button', { name: 'Add Article' }).click();
    await page.waitForURL('/myArticles');
    expect(ok(await reader.get('/myArticles'))).toMatchObject([{ status: 'pending', articleImage: null }]);
  },
);
