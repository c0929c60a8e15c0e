import { expect, test } from '../support/browser.ts';
import { findOverflow, phone } from '../support/layout.ts';

test(
  'a flash is set larger than a pictured story, whole and with no box, on the narrowest phone',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const flash = `${'All sailings are suspended until the wind drops. '.repeat(3)}The Custom House is open tonight.`;
    await site.publish({ articleTitle: 'Bridge reopens' });
    await site.publish({ articleTitle: 'Gale stops the ferry', articleDescription: flash, articleImage: '' });
    const page = await open(site.visitor(), undefined, { viewport: phone });
    const story = (title) => page.getByRole('article').filter({ hasText: title }).first();
    const sizeOf = (title) =>
      story(title)
        .getByRole('heading')
        .evaluate((heading) => parseFloat(getComputedStyle(heading).fontSize));

    for (const path of ['/', '/tags/news']) {
      await page.goto(path);
      await expect(story('Gale stops')).toContainText(flash);
      await expect(story('Gale stops').locator('.picture')).toHaveCount(0);
      expect(await sizeOf('Gale stops')).toBeGreaterThan(await sizeOf('Bridge reopens'));
      expect(await findOverflow(page)).toEqual([]);
    }
  },
);
