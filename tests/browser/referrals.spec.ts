import { expect, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';

test(
  'an arrival is one referral, however often the page is reloaded or returned to',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const { path } = ok(await site.admin.get(`/approvedArticles/${await site.publish()}`));
    const page = await open(site.visitor());
    const openings = [
      () => page.goto(path, { referer: 'http://search.example/' }),
      () => page.reload(),
      () => page.goto('/robots.txt').then(() => page.goBack()),
      () => page.goto(`${path}?again`, { referer: 'http://accounts.google.com/' }),
    ];
    for (const opening of openings) await Promise.all([page.waitForResponse(/\/view\b/), opening()]);
    await site.catchUp();
    expect(ok(await site.admin.get('/analytics/report')).referrers).toEqual([
      { host: 'search.example', views: 1 },
    ]);
  },
);
