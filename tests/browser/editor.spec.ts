import { expect, pictureFile, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { paste, reopen, reopenAtDesk, update } from '../support/editor.ts';
import { intercept } from '../support/failing-forms.ts';

const storedBy = async (writer) => ok(await writer.get('/myArticles'))[0].articleBody;
const button = (page, name) => page.getByRole('button', { name, exact: true });

test('a writer formats by Markdown, toolbar and keyboard, and Tab always leads out', async ({
  site,
  open,
}) => {
  const writer = await site.member();
  await site.submit(writer);
  const page = await open(writer);
  const { keyboard } = page;
  const box = await reopen(page);
  await box.press('ControlOrMeta+a');
  await keyboard.press('Backspace');
  await keyboard.type('# Tides\n**High** at [noon](example.com)\n- One\n');
  await keyboard.press('Tab');
  await keyboard.type('Two\n\n\n> Calm\n\n');
  await expect(page.getByText('7 words')).toBeVisible();

  await keyboard.press('ControlOrMeta+k');
  await page.getByLabel('Link address').fill('javascript:alert(1)');
  await keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('Enter a web address');
  await page.keyboard.press('Escape');
  await expect(box).toBeFocused();
  await box.getByText('noon').click();
  await button(page, 'Edit link').click();
  await page.getByLabel('Link address').fill('desk@example.com');
  await keyboard.press('Enter');
  await box.getByText('noon').click();
  await button(page, 'Remove link').click();
  await expect(box.locator('a')).toHaveCount(0);
  await button(page, 'Undo').click();

  await box.locator('blockquote + p').click();
  await expect(page.getByRole('toolbar', { name: 'This link' })).toBeHidden();
  await button(page, 'Add a table').click();
  for (const tool of ['Remove column', 'Remove column', 'Add column']) await button(page, tool).click();
  await box.locator('td').last().click();
  await button(page, 'Remove row').click();
  await box.locator('th').first().click();
  await page.getByLabel('Table caption').fill('Heights');
  await box.locator('th').first().click();
  for (const cell of ['Day', 'Metres', 'Monday', '4']) {
    await keyboard.type(cell);
    await keyboard.press('Tab');
  }
  await expect(box).not.toBeFocused();
  await box.press('Alt+F10');
  await keyboard.press('ArrowRight');
  await expect(button(page, 'Italic')).toBeFocused();

  await update(page);
  expect(await storedBy(writer)).toBe(
    '<h2>Tides</h2><p><strong>High</strong> at <a href="mailto:desk@example.com">noon</a></p>' +
      '<ul><li>One<ul><li>Two</li></ul></li></ul><blockquote><p>Calm</p></blockquote>' +
      '<table><caption>Heights</caption><thead><tr><th>Day</th><th>Metres</th></tr></thead><tbody><tr><td>Monday</td><td>4</td></tr></tbody></table>',
  );
});

test('pictures are chosen, pasted or dropped, outlive a failed upload, and keep their room on the page', async ({
  site,
  open,
}) => {
  const id = await site.publish();
  const page = await open(site.admin, undefined, { viewport: { width: 390, height: 800 } });
  const box = await reopenAtDesk(page);
  const restore = await intercept(page, 'POST /images');
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Add a picture').click();
  await (await choosing).setFiles(await pictureFile(900, 600));
  await expect(box.getByRole('alert')).toContainText('harbour.jpg was not uploaded.');
  await page.getByLabel('Picture caption').pressSequentially('The quay');
  await page.getByLabel('Picture credit').fill('Picture desk');
  await page.getByLabel('Alt text').fill('Boats');
  await button(page, 'Cancel').click();
  await page.getByRole('alertdialog').waitFor();
  await page.keyboard.press('Escape');
  await button(page, 'Update Article').click();
  await expect(page.getByText('Nothing was sent')).toBeVisible();
  await restore();
  await box.getByRole('button', { name: 'Try again' }).click();
  await expect(box.locator('img[src]')).toHaveCount(1);
  await box.getByText('Boats were back').click();
  await paste(box, { file: await pictureFile(60, 40) });
  await paste(box, { file: await pictureFile(40, 60), drop: true });
  await expect(box.locator('img[src]')).toHaveCount(3);
  expect(await page.locator('.scrim').evaluate((scrim) => scrim.scrollWidth)).toBe(390);
  await update(page);

  await visit(page, `/articlesDetails/${id}`);
  await expect(page.locator('.prose figcaption')).toHaveText('The quay Picture desk');
  await expect(page.locator('.prose img[width][height]')).toHaveCount(3);
  await expect(page.getByAltText('Boats')).toHaveAttribute('srcset', /400\.webp 400w.*900x600\.webp 900w/);
});

test('stored HTML that the editor has no tools for is kept through an edit', async ({ site, open }) => {
  const writer = await site.member();
  const unusual =
    '<figure><a href="/allArticles"><img src="/api/avatars/A" alt="A" /></a><figcaption>By <em>us</em></figcaption></figure>' +
    '<h4>H<sub>2</sub>O</h4><p><a href="/"><code>home</code></a> <cite>Almanac</cite></p><pre><code>a\n  b</code></pre>';
  await site.submit(writer, { articleBody: `<p>Start</p>${unusual}` });
  const page = await open(writer);
  const box = await reopen(page);
  await expect(button(page, 'Edit anyway')).toHaveCount(1);
  await box.getByText('Start').click();
  await page.keyboard.type(' here');
  await update(page);
  expect(await storedBy(writer)).toBe(`<p>Start here</p>${unusual}`);
});

test('without the editor’s script, plain text can still be changed and formatted text is safe', async ({
  site,
  open,
}) => {
  const writer = await site.member();
  await site.submit(writer, { articleBody: '<h2>Tides</h2><p>High at noon</p>' });
  const page = await open(writer);
  await page.route('**/assets/rich-body-*.js', (route) => route.abort());
  async function plainBox() {
    await visit(page, '/myArticles');
    await button(page, 'Update').first().click();
    await expect(page.getByText('The formatting tools could not be loaded.')).toBeVisible();
    return page.getByRole('textbox', { name: 'Article Description' });
  }

  await expect(await plainBox()).not.toBeEditable();
  await page.getByRole('textbox', { name: 'Article Title' }).fill('Tide tables');
  await update(page);
  expect(await storedBy(writer)).toBe('<h2>Tides</h2><p>High at noon</p>');
  await site.submit(writer);
  await (await plainBox()).fill('Low <at> six\nHigh at noon');
  await update(page);
  expect(await storedBy(writer)).toBe('<p>Low &lt;at&gt; six</p><p>High at noon</p>');
  page.faults.splice(0, Infinity, ...page.faults.filter((fault) => !fault.includes('ERR_FAILED')));
});

test(
  'the editor warns near the length limit, and counts as the server does',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const writer = await site.member();
    await site.submit(writer, { articleBody: `<p>${'tide '.repeat(199)}ebb</p>`.repeat(200) });
    const page = await open(writer);
    const box = await reopen(page);
    await expect(page.getByText('2 characters left of 200,000')).toBeVisible();
    await box.pressSequentially('abc');
    await expect(page.getByText('1 character over the limit')).toBeVisible();
    await page.keyboard.press('Backspace');
    await update(page);
    expect(ok(await writer.get('/myArticles'))[0].articleDescription).toHaveLength(200_000);
  },
);
