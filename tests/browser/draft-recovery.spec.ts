import { readFileSync } from 'node:fs';
import { textBox, writeArticleText } from '../support/article-text.ts';
import { cutNetwork, expect, pictureFile, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { paste } from '../support/editor.ts';
import { intercept } from '../support/failing-forms.ts';
import { articleForm } from '../support/newsroom.ts';
import { hasSamples, samples } from '../support/real-samples.ts';

const draftId = 'a'.repeat(24);
const address = `/addArticles?draft=${draftId}`;
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const draftBody = async (writer) => ok(await writer.get(`/drafts/${draftId}`)).articleBody;

/** Someone with a draft that is ready to be sent. */
async function writerOn(site) {
  const writer = await site.member();
  ok(await writer.put(`/drafts/${draftId}`, articleForm({ articleBody: '<p>Tides</p>' })));
  return writer;
}

test('a picture that a paste left behind keeps its place and words, and holds the article back', async ({
  site,
  open,
}) => {
  const writer = await writerOn(site);
  const page = await open(writer, address);
  const box = textBox(page);
  await box.click();
  await paste(box, {
    html: '<p>High</p><p><img src="file:///C:/clip_image001.png" alt="Boats"></p><p>Low</p>',
  });
  await page.getByLabel('Picture caption').fill('The quay');
  await page.reload();
  await expect(page.getByLabel('Picture caption')).toHaveValue('The quay');

  await button(page, 'Add Article').click();
  await expect(page.getByRole('alert')).toContainText('Nothing was sent');
  const choosing = page.waitForEvent('filechooser');
  await button(box, 'Choose a file').click();
  await (await choosing).setFiles(await pictureFile(60, 40));
  await expect(box.getByRole('img', { name: 'Boats' })).toBeVisible();
  await button(page, 'Add Article').click();
  await expect(page).toHaveURL('/myArticles');
  expect(ok(await writer.get('/myArticles'))[0].articleBody).toMatch(
    /60x40.webp" alt="Boats" \/><figcaption>The quay</,
  );
});

test('a picture added without a network or a session uploads itself when they are back', async ({
  site,
  open,
}) => {
  const writer = await writerOn(site);
  const page = await open(writer, address);
  const box = textBox(page);
  await box.click();
  await cutNetwork(page);
  await paste(box, { file: await pictureFile(60, 40) });
  await expect(box).toContainText('harbour.jpg was not uploaded.');
  await page.getByLabel('Picture caption').fill('The quay');
  await page.context().setOffline(false);
  await expect.poll(() => draftBody(writer)).toMatch(/60x40.webp.*The quay/);

  site.clock.advance(400 * 24 * 3_600_000);
  await paste(box, { file: await pictureFile(40, 60) });
  await expect(page.getByRole('link', { name: 'Sign in again' })).toHaveAttribute('target', '_blank');
  await expect(page).toHaveURL(address);
});

test('a HEIC cover shows once it is uploaded', { tag: '@matrix' }, async ({ site, open }) => {
  test.skip(!hasSamples, 'The sample files are not on this machine.');
  const page = await open(await site.member(), '/addArticles');
  const buffer = readFileSync(`${samples}/photos/Landscape_1.heic`);
  await page.getByLabel('Upload Image').setInputFiles({ name: 'quay.heic', mimeType: 'image/heic', buffer });
  await expect(page.getByAltText('Preview')).toHaveAttribute('src', /^\/pictures\//);
});

test('an unanswered save is reported and tried again, and never holds up the article', async ({
  site,
  open,
}) => {
  const writer = await writerOn(site);
  const page = await open(writer);
  await page.clock.install();
  await page.goto(address);
  async function writeUnanswered(text) {
    const held = [];
    const restore = await intercept(page, 'PUT /drafts/:id', (route) => void held.push(route));
    await writeArticleText(page, text);
    await page.clock.runFor(2000);
    await expect.poll(() => held.length).toBe(1);
    return restore;
  }

  const restore = await writeUnanswered('High at noon.');
  await page.clock.fastForward(60_000);
  await expect(page.getByText('The server is not answering.')).toBeVisible();
  await restore();
  await page.clock.fastForward(60_000);
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();
  expect(await draftBody(writer)).toBe('<p>High at noon.</p>');

  await writeUnanswered('Low at six.');
  await button(page, 'Add Article').click();
  await page.clock.runFor(5000);
  await expect(page).toHaveURL('/myArticles');
  expect(ok(await writer.get('/myArticles'))).toMatchObject([{ articleDescription: 'Low at six.' }]);
});
