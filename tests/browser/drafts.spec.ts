import { expectArticleText, textBox, writeArticleText } from '../support/article-text.ts';
import { cutNetwork, expect, pictureFile, seePopup, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { intercept } from '../support/failing-forms.ts';
import { publisherName } from '../support/newsroom.ts';

const text = 'The swing bridge reopened at dawn.';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const seeStatus = (scope, words) => expect(scope.getByText(words, { exact: true })).toBeVisible();

function expectStored(writer, words) {
  const stored = async () => {
    const [draft] = ok(await writer.get('/drafts'));
    return draft && ok(await writer.get(`/drafts/${draft._id}`)).articleBody;
  };
  return expect.poll(stored).toBe(words && `<p>${words}</p>`);
}

function warnsOnLeaving(page) {
  return page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })));
}

async function restore(page, entry, words) {
  await button(page, 'History').click();
  const history = page.getByRole('dialog', { name: 'History' });
  await history.getByRole('button', { name: entry }).first().click();
  await expect(history.getByRole('deletion').filter({ hasText: words })).toBeVisible();
  await button(history, 'Restore this text').click();
  await expect(history).toBeHidden();
}

test('text and cover survive a reload and a closed tab, and are previewed and sent', async ({
  site,
  open,
}) => {
  const writer = await site.member();
  const first = await open(writer, '/addArticles');
  await first.getByLabel('Title').fill('Bridge');
  await first.getByLabel('Publisher').selectOption(publisherName);
  const uploading = first.waitForResponse('**/api/images');
  await first.getByLabel('Upload Image').setInputFiles(await pictureFile());
  await uploading;
  await seeStatus(first, 'Saved');
  await writeArticleText(first, 'Typed just before a reload.');
  await first.reload();
  await expectArticleText(first, 'Typed just before a reload.');

  // With no save getting through, only the browser's copy can bring the text back.
  await intercept(first, 'PUT /drafts/:id');
  await writeArticleText(first, text);
  const closed = first.waitForEvent('close');
  await first.close({ runBeforeUnload: true });
  await closed;
  const page = await first.context().newPage();
  await visit(page, '/addArticles');
  await page.getByRole('link', { name: 'Continue draft' }).click();
  await expect(page.getByLabel('Title')).toHaveValue('Bridge');
  await expectArticleText(page, text);

  await button(page, 'Preview').click();
  const preview = page.getByRole('dialog', { name: 'Preview' }).getByRole('article');
  await expect(preview.getByRole('heading', { level: 1 })).toHaveText('Bridge');
  await expect(preview).toContainText(`By ${writer.name}`);
  await expect(preview).toContainText(text);
  await page.keyboard.press('Escape');
  await button(page, 'Add Article').click();
  await seePopup(page, 'Your work has been saved');
  await expect(page.getByRole('region', { name: 'Drafts' })).toBeHidden();
  expect(ok(await writer.get('/myArticles'))).toMatchObject([
    { articleDescription: text, articleImage: expect.stringMatching(/^\/pictures\//) },
  ]);
});

test('text survives a cut network and an expired session, with no needless warning', async ({
  site,
  open,
}) => {
  const writer = await site.member();
  const page = await open(writer, '/addArticles');
  await textBox(page).waitFor();
  expect(await warnsOnLeaving(page)).toBe(false);
  await cutNetwork(page);
  await writeArticleText(page, 'Written offline, then deleted offline.');
  await seeStatus(page, 'Kept in this browser');
  await writeArticleText(page, 'Short.');
  expect(await warnsOnLeaving(page)).toBe(false);
  await page.context().setOffline(false);
  await expectStored(writer, 'Short.');
  await restore(page, 'Before a deletion', 'offline');
  await expectStored(writer, 'Written offline, then deleted offline.');

  site.clock.advance(400 * 24 * 3_600_000);
  await writeArticleText(page, text);
  await expect(page.getByText('Your session has ended.')).toBeVisible();
  await page.getByRole('link', { name: 'Sign in again' }).click();
  await signIn(page, writer.email);
  await seePopup(page, 'Welcome Back!');
  await expectArticleText(page, text);
  await seeStatus(page, 'Saved');
});

test('a stale tab is refused, shows both texts, and loses neither', async ({ site, open }) => {
  const writer = await site.member();
  const first = await open(writer, '/addArticles');
  await writeArticleText(first, 'The bridge');
  await seeStatus(first, 'Saved');
  const second = await first.context().newPage();
  await visit(second, first.url());
  await writeArticleText(second, 'The bridge opened');
  await expectStored(writer, 'The bridge opened');

  await writeArticleText(first, 'The bridge closed');
  await button(first, 'Compare and choose').click();
  await expect(first.getByRole('deletion')).toContainText('opened');
  await expect(first.getByRole('insertion')).toContainText('closed');
  await expectStored(writer, 'The bridge opened');
  await button(first, 'Keep this tab’s text').click();
  await expectStored(writer, 'The bridge closed');

  await writeArticleText(second, 'The bridge swung');
  await button(second, 'Compare and choose').click();
  await button(second, 'Use the other text').click();
  await expectArticleText(second, 'The bridge closed');
  await restore(second, 'From another tab', 'swung');
  await expectArticleText(second, 'The bridge swung');
  await restore(second, 'Before it was replaced', 'closed');
  await expectArticleText(second, 'The bridge closed');
});

test('an edit is a draft too, and an emptied editor leaves its text in the history', async ({
  site,
  open,
}) => {
  const author = await site.member();
  await site.publish({ author, articleTitle: 'Live story' });
  const page = await open(author, '/myArticles');
  const drafts = page.getByRole('region', { name: 'Drafts' });
  await button(page, 'Update').click();
  await textBox(page).click();
  await button(page, 'Cancel').click();
  await button(page, 'Update').click();
  await seeStatus(page, 'Saves as you write');
  await writeArticleText(page, text);
  await expectStored(author, text);
  await page.keyboard.press('ControlOrMeta+a');
  await page.keyboard.press('Delete');
  await expectStored(author, '');

  await page.reload();
  await expect(page.getByText('Your unsent edit is back.')).toBeVisible();
  await restore(page, 'Before a deletion', 'swing bridge');
  await expectArticleText(page, text);
  await writeArticleText(page, 'Typed just before Escape.');
  await page.keyboard.press('Escape');
  await button(drafts, 'Continue').click();
  await expectArticleText(page, 'Typed just before Escape.');
  await button(page, 'Cancel').click();
  await button(drafts, 'Discard').click();
  await button(page, 'Yes, discard it').click();
  await expect(drafts).toBeHidden();
  await expectStored(author, undefined);
});

test('leaving is questioned while neither the server nor the browser has the text', async ({
  site,
  open,
}) => {
  const page = await open(await site.member(), '/addArticles');
  await textBox(page).waitFor();
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  await cutNetwork(page);
  await writeArticleText(page, text);
  await seeStatus(page, 'Unsaved changes');
  expect(await warnsOnLeaving(page)).toBe(true);
  await page.context().setOffline(false);
  await seeStatus(page, 'Saved');
  expect(await warnsOnLeaving(page)).toBe(false);
});
