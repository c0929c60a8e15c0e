import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

const articleBody =
  '<p><em>Tides<ul><li>High &amp; low</li></ul></em></p><table><tr><td>Noon</td></tr></table><pre>\nOne\n</pre>';

test(
  'a body with odd nesting reads the same when it is served and when a link leads to it',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const id = await site.publish();
    ok(await site.admin.patch(`/myArticles/${id}`, { articleBody, publisherName }));
    const { path } = ok(await site.admin.get(`/approvedArticles/${id}`));
    const page = await open(site.visitor(), path);
    const body = page.locator('main .prose');
    await expect(body.getByRole('group', { name: 'Table' })).toHaveText('Noon');
    const served = await body.innerHTML();

    await visit(page, '/');
    await page.locator(`main a[href="${path}"]`).first().click();
    await expect.poll(() => body.innerHTML()).toBe(served);
  },
);
