import sharp from 'sharp';
import { mastheadLayouts, paperTones, typePairings } from '#contract/look.ts';
import { loadAxe, violations } from '../support/audit.ts';
import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

const svgFile = (markup) => ({ name: 'logo.svg', mimeType: 'image/svg+xml', buffer: Buffer.from(markup) });
const logo = svgFile(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 400 100" onload="alert(1)">
  <script>alert(2)</script><rect width="200" height="100" fill="#0000ff"/></svg>`);

test('an owner tries a look, saves it, and can undo CSS that hides the whole paper', async ({
  site,
  open,
}) => {
  await site.publish({ articleTitle: 'Gale warning' });
  const page = await open(site.admin, '/dashboard/look');
  page.on('dialog', (dialog) => {
    if (dialog.type() === 'alert') page.faults.push('A script of the logo ran');
    return dialog.accept();
  });
  const preview = page.frameLocator('iframe');
  const field = (label) => page.getByLabel(label, { exact: true });
  const save = page.getByRole('button', { name: 'Save look' });
  const stored = async () => ok(await site.admin.get('/site/look'));

  await test.step('the preview follows the form, which outlives a reload', async () => {
    await field('Logo').setInputFiles(svgFile('<svg><rect'));
    await expect(field('Logo')).toHaveAccessibleDescription(/cannot be drawn/);
    await field('Logo').setInputFiles(logo);
    await page.getByRole('radio', { name: /^Friendly/ }).check();
    await page.getByRole('radio', { name: 'Colour band' }).check();
    await page.getByRole('radio', { name: 'Logo only' }).check();
    await field('Own colour').fill('FD0');
    await expect(preview.locator('h1 img')).toHaveAttribute('alt', 'The Test Post');
    await visit(page, '/dashboard/look');
    await expect(preview.locator('.masthead')).toHaveCSS('background-color', 'rgb(255, 221, 0)');
    await expect(preview.locator('main .headline').first()).toHaveCSS('font-family', /Bitter/);
    expect(await stored()).toMatchObject({ typePairing: 'classic', logo: null });
  });

  await test.step('CSS with a mistake is refused, and a colleague’s change is kept', async () => {
    await field('Own CSS').fill('body { display: none');
    await save.click();
    await expect(field('Own CSS')).toHaveAccessibleDescription(/Line 1/);
    await field('Own CSS').fill('body { display: none }');
    await expect(preview.locator('body')).toBeHidden();
    ok(await site.admin.patch('/site/look', { showsViews: false }));
    await save.click();
    await expect(field('View counts')).not.toBeChecked();
    await save.click();
    await expect(page.getByText('Updated successfully!')).toBeVisible();
    expect(await stored()).toMatchObject({
      typePairing: 'friendly',
      ownAccent: '#ffdd00',
      showsViews: false,
    });
  });

  await test.step('only the pixels of the logo were kept', async () => {
    const { bytes } = await site.visitor().page((await stored()).logo);
    expect(await sharp(bytes).metadata()).toMatchObject({
      format: 'webp',
      width: 1600,
      height: 400,
      hasAlpha: true,
    });
    expect((await sharp(bytes).raw().toBuffer())[2]).toBeGreaterThan(240);
  });

  await test.step('the dashboard still works', async () => {
    await visit(page, '/');
    await expect(page.locator('body')).toBeHidden();
    await visit(page, '/dashboard/look');
    await field('Own CSS').clear();
    await save.click();
    await expect(page.getByText('Updated successfully!')).toBeVisible();
    await visit(page, '/');
    await expect(page.getByRole('heading', { level: 1, name: 'The Test Post' })).toBeVisible();
  });
});

test(
  'every pairing and masthead can be read, and fits 320 px',
  { tag: '@matrix' },
  async ({ site, open }) => {
    await site.publish({ articleTitle: 'Gale warning' });
    ok(
      await site.admin.patch('/site/settings', { name: 'The Harbourside Messenger', tagline: 'Since 1887' }),
    );
    const page = await open(site.visitor(), undefined, { viewport: { width: 320, height: 640 } });
    const colours = ['#ffd400', '#000000', '#ffffff', '#e8412c', '#0000ff'];
    for (const [place, typePairing] of typePairings.entries()) {
      const [mastheadLayout, paperTone] = [mastheadLayouts.at(-1 - (place % 4)), paperTones[place % 3]];
      ok(
        await site.admin.patch('/site/look', {
          typePairing,
          mastheadLayout,
          paperTone,
          ownAccent: colours[place],
        }),
      );
      for (const path of ['/', '/articles/gale-warning']) {
        await visit(page, path);
        await loadAxe(page);
        expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), typePairing).toBe(320);
        for (const theme of ['light', 'dark'])
          expect.soft(await violations(page, 'html', theme, ['wcag2a', 'wcag2aa']), typePairing).toEqual([]);
      }
    }
  },
);
