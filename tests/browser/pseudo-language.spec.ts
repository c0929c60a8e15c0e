import { defaultLook } from '#contract/calls/look.ts';
import { letterHtml } from '#server/features/base/mail/render-letter.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import { expect, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { desktop, findOverflow, phone } from '../support/layout.ts';
import { pseudo, pseudoLanguage } from '../support/pseudo-language.ts';
import { textsOnPage, untranslatedOn } from '../support/untranslated.ts';

// The crawl reads every screen in this language.

test(
  'the check notices English in text, attributes and styles',
  { tag: '@matrix' },
  async ({ pseudoDemo: demo, open }) => {
    const page = await open(demo.visitor(), '/signIn');
    await page.getByRole('main').evaluate((main) => {
      main.insertAdjacentHTML('afterbegin', '<p>Your changes were saved.</p><b title="Close">pending</b>');
      document.styleSheets[0].insertRule(
        'main::after { content: "Read more" }',
        document.styleSheets[0].cssRules.length,
      );
    });
    const untranslated = await untranslatedOn(demo);
    expect(untranslated(await page.evaluate(textsOnPage)).sort()).toEqual([
      'Close',
      'Read more',
      'Your changes were saved.',
      'pending',
    ]);
  },
);

test(
  "from right to left, the left arrow moves on along the editor's toolbar",
  { tag: '@matrix' },
  async ({ pseudoDemo: demo, open }) => {
    const page = await open(demo.as('writer'), '/addArticles');
    const tools = page.getByRole('toolbar').first().getByRole('button');
    await tools.first().press('ArrowLeft');
    await expect(tools.nth(1)).toBeFocused();
  },
);

test(
  'the longer links of the navigation bar fit the narrowest window that shows them',
  { tag: '@matrix' },
  async ({ pseudoDemo: demo, open }) => {
    for (const role of ['visitor', 'admin']) {
      const page = await open(demo.as(role), '/allArticles', { viewport: { width: 1024, height: 700 } });
      expect(await findOverflow(page)).toEqual([]);
    }
  },
);

test(
  'from right to left, a toast comes on the left',
  { tag: '@matrix' },
  async ({ pseudoDemo: demo, open }) => {
    const page = await open(demo.as('admin'), '/dashboard/settings', { viewport: desktop });
    await page.getByRole('main').locator('[type=submit]').click();
    const toast = page.locator('[data-sonner-toast]');
    await expect(toast).toContainText(pseudo('Nothing has changed'));
    expect((await toast.boundingBox()).x).toBeLessThan(100);
  },
);

test('a letter and the digest fit a phone', { tag: '@matrix' }, async ({ pseudoDemo: demo, open }) => {
  const rows = [{ label: pseudo('Amount refunded'), value: '5 Days Plan' }];
  const heading = pseudo('A change of your e-mail address was asked for');
  const button = { label: pseudo('Choose a new password'), path: `/resetPassword?token=${'x'.repeat(43)}` };
  const letter = { subject: heading, heading, paragraphs: [heading], rows, button };
  const bodies = [
    inLanguage(pseudoLanguage, () => letterHtml(letter, { ...defaultLook, name: 'The Post', url: demo.url })),
    ok(await demo.as('admin').get('/digest/preview?frequency=weekly')).html,
  ];
  const page = await open(demo.visitor(), undefined, { viewport: phone });
  for (const body of bodies) {
    await page.route('/letter', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/letter');
    expect(await findOverflow(page)).toEqual([]);
  }
});
