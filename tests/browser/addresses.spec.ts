import { expect, test } from '../support/browser.ts';

test(
  'links lead to readable addresses, and the canonical link follows them',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member('Harbour Desk');
    const id = await site.publish({ author, articleTitle: '港がひらく </script>', articleTags: ['travel'] });
    const article = encodeURI('/articles/港がひらく-script');
    const page = await open(site.visitor(), '/tags/travel');

    async function follow(name, path, canonical = path) {
      await page.getByRole('main').getByRole('link', { name }).first().click();
      await expect(page).toHaveURL(path);
      await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', site.url + canonical);
    }

    await follow(/^港がひらく/, article);
    await follow('Harbour Desk', '/authors/harbour-desk');
    await follow('View Details', `/articlesDetails/${id}`, article);
    await follow('The Test Gazette', '/publishers/the-test-gazette');
    await page.goBack();
    await follow('# Travel', '/tags/travel');
  },
);
