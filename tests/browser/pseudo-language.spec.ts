import { letterHtml } from '#server/features/base/mail/render-letter.ts';
import { inLanguage } from '#server/platform/in-language.ts';
import { ok } from '../support/client.ts';
import { expect, test, visit, wakeIslands } from '../support/browser.ts';
import { desktop, findOverflow, phone, resize } from '../support/layout.ts';
import { pseudo, pseudoLanguage, withEnglishNames } from '../support/pseudo-language.ts';
import { addressOf, roles, screens } from '../support/screens.ts';
import { untranslatedOn } from '../support/untranslated.ts';

test.use({ demoOptions: { language: pseudoLanguage } });

test('the check notices English in text, attributes and styles', async ({ demo, open }) => {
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
});

for (const role of roles) {
  test(`in a longer language from right to left, the demo's ${role} meets no English and no overflow`, async ({
    demo,
    open,
  }) => {
    test.slow();
    const untranslated = await untranslatedOn(demo);
    const page = await open(demo.as(role), undefined, { viewport: desktop });
    const named = withEnglishNames(page);

    async function check(name, viewports) {
      for (const viewport of viewports) {
        await resize(page, viewport);
        expect.soft(await findOverflow(page), `${name} at ${viewport.width} px`).toEqual([]);
      }
      expect.soft(untranslated(await page.evaluate(textsOnPage)), `English in ${name}`).toEqual([]);
    }

    for (const screen of screens.filter(({ roles }) => roles[0] === role)) {
      await visit(page, await addressOf(screen, demo));
      await expect(page.locator(`html[lang=${pseudoLanguage.tag}][dir=rtl]`)).toBeAttached();
      await screen.reach?.(named);
      await wakeIslands(page);
      await check(screen.name, [phone, desktop]);

      for (const [name, { opener, shows, isForPhones }] of Object.entries(screen.overlays)) {
        if (isForPhones) await resize(page, phone);
        await opener(named).press('Enter');
        if (shows)
          await page
            .getByRole(shows)
            .filter({ hasNotText: pseudo('Loading') })
            .waitFor();
        await check(`${name} on ${screen.name}`, isForPhones ? [phone] : [phone, desktop]);
        await page.keyboard.press('Escape');
        await expect(opener(named)).toBeFocused();
        if (isForPhones) await resize(page, desktop);
      }
    }
  });
}

test("from right to left, the left arrow moves on along the editor's toolbar", async ({ demo, open }) => {
  const page = await open(demo.as('writer'), '/addArticles');
  const tools = page.getByRole('toolbar').first().getByRole('button');
  await tools.first().press('ArrowLeft');
  await expect(tools.nth(1)).toBeFocused();
});

test('the longer links of the navigation bar fit the narrowest window that shows them', async ({
  demo,
  open,
}) => {
  for (const role of ['visitor', 'admin']) {
    const page = await open(demo.as(role), '/allArticles', { viewport: { width: 1024, height: 700 } });
    expect(await findOverflow(page)).toEqual([]);
  }
});

test('from right to left, a toast comes on the left', async ({ demo, open }) => {
  const page = await open(demo.as('admin'), '/dashboard/settings', { viewport: desktop });
  await page.getByRole('main').locator('[type=submit]').click();
  const toast = page.locator('[data-sonner-toast]');
  await expect(toast).toContainText(pseudo('Nothing has changed'));
  expect((await toast.boundingBox()).x).toBeLessThan(100);
});

test('a letter and the digest fit a phone', async ({ demo, open }) => {
  const rows = [{ label: pseudo('Amount refunded'), value: '5 Days Plan' }];
  const heading = pseudo('A change of your e-mail address was asked for');
  const button = { label: pseudo('Choose a new password'), path: `/resetPassword?token=${'x'.repeat(43)}` };
  const letter = { subject: heading, heading, paragraphs: [heading], rows, button };
  const bodies = [
    inLanguage(pseudoLanguage, () => letterHtml(letter, { name: 'The Post', url: demo.url })),
    ok(await demo.as('admin').get('/digest/preview?frequency=weekly')).html,
  ];
  const page = await open(demo.visitor(), undefined, { viewport: phone });
  for (const body of bodies) {
    await page.route('/letter', (route) => route.fulfill({ contentType: 'text/html', body }));
    await page.goto('/letter');
    expect(await findOverflow(page)).toEqual([]);
  }
});

/** Hidden text too, since it may show later. */
function textsOnPage() {
  const attributes = [
    'title',
    'alt',
    'placeholder',
    'label',
    'aria-label',
    'aria-description',
    'aria-roledescription',
    'aria-valuetext',
  ];
  const quotedIn = (content) => [...content.matchAll(/"(.*?)"/g)].map(([, words]) => words);
  const elements = document.querySelectorAll('title, body *:not(script, style, noscript, mark, textarea)');
  return [...elements].flatMap((element) => [
    // A search marks single words of a text.
    [...element.childNodes]
      .map((node) => (['#text', 'MARK'].includes(node.nodeName) ? node.textContent : '\n'))
      .join(''),
    ...attributes.map((name) => element.getAttribute(name) ?? ''),
    ...['::before', '::after'].flatMap((part) => quotedIn(getComputedStyle(element, part).content)),
  ]);
}
