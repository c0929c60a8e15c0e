import { expect, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { phone } from '../support/layout.ts';

const withoutScripts = { javaScriptEnabled: false };

/** A plain form's button needs none. */
const needingScripts = (page) =>
  page
    .getByRole('button', { disabled: false })
    .and(page.locator(':not(form[action][method=post] [type=submit])'));

test('without scripts the front page has its stories, figures and answers, and leads to a whole article', async ({
  demo,
  open,
}) => {
  const page = await open(demo.visitor(), '/', withoutScripts);
  const { total } = ok(await demo.visitor().get('/insights'));
  await expect(page.getByRole('region', { name: 'Insights' }).getByRole('definition').first()).toHaveText(
    String(total.now),
  );
  await page.getByText('Does my plan renew, and how do I cancel?').click();
  await expect(page.getByText('A subscription renews until you cancel it under')).toBeVisible();
  await expect(needingScripts(page), 'buttons that need scripts').toHaveText([]);

  const { _id, articleTitle } = ok(await demo.visitor().get('/approvedArticles')).find(
    ({ isPremium }) => !isPremium,
  );
  const { articleDescription } = ok(await demo.visitor().get(`/approvedArticles/${_id}`));
  await page.getByRole('link', { name: articleTitle, exact: true }).first().click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(articleTitle);
  await expect(page.getByText(articleDescription.trim().split('\n').at(-1))).toBeVisible();
  await expect(needingScripts(page), 'buttons that need scripts').toHaveText([]);
});

test(
  'without scripts the list is reached from the phone menu, paged and filtered',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await site.publish({ articleTitle: 'Ferry fares rise', articleTags: ['sports'] });
    for (let count = 1; count <= 25; count++) await site.publish({ articleTitle: `Ferry diary ${count}` });
    await site.publish({ articleTitle: 'The lido opens' });
    const page = await open(site.visitor(), '/', { ...withoutScripts, viewport: phone });
    const headlines = page.getByRole('region', { name: 'Articles' }).getByRole('heading');

    await page.getByLabel('Menu', { exact: true }).click();
    await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'All Articles' }).click();
    await expect(headlines).toHaveCount(24);

    await page.getByRole('searchbox', { name: 'Search' }).fill('ferry');
    await page.getByLabel('Publisher').selectOption({ index: 1 });
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await page.getByRole('link', { name: 'Next' }).click();
    await expect(page.getByRole('main').getByRole('status')).toHaveText('26 articles · page 2 of 2');
    await expect(headlines).toHaveCount(2);

    await page.getByRole('checkbox', { name: 'Sports' }).check();
    await page.getByRole('button', { name: 'Apply filters' }).click();
    await expect(headlines).toHaveText(['Ferry fares rise']);
    await page.getByRole('link', { name: 'Clear filters' }).click();
    await expect(headlines).toHaveCount(24);
  },
);
