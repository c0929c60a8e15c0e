import { expectArticleText } from '../support/article-text.ts';
import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const approved = { articleTitle: 'Checked headline', articleDescription: 'Checked words.' };
const edited = { articleTitle: 'Unchecked headline', articleDescription: 'Unchecked words.', publisherName };

async function withEdit(site, author) {
  const id = await site.publish({ author, ...approved });
  ok(await author.patch(`/myArticles/${id}`, edited));
  return id;
}

const decline = async (site, id) =>
  ok(await site.admin.patch(`/declineArticles/${id}`, { declineReason: 'It is libel.' }));

test(
  'Edit opens the approved text, and a declined edit only when the editor chooses it',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const id = await withEdit(site, await site.member());
    await decline(site, id);
    const live = async () => ok(await site.visitor().get(`/approvedArticles/${id}`));
    const page = await open(site.admin, '/dashboard/allArticles');
    const dialog = page.getByRole('dialog');

    await button(page, 'Edit').click();
    await dialog.getByLabel('Article Title').fill('Better headline');
    await button(dialog, 'Update Article').click();
    await expect(page.getByText('Updated successfully!')).toBeVisible();
    expect(await live()).toMatchObject({ ...approved, articleTitle: 'Better headline' });

    await visit(page, '/dashboard/allArticles');
    await button(page, 'Edit').click();
    await expectArticleText(dialog, 'Checked words.');
    await button(dialog, 'Open the author’s edit').click();
    await expect(dialog).toContainText(/not the approved text.*It is libel\./);
    await expectArticleText(dialog, 'Unchecked words.');
    await button(dialog, 'Update Article').click();
    await expect(page.getByText('Updated successfully!')).toBeVisible();
    expect(await live()).toMatchObject(edited);
  },
);

test(
  'bulk Delete discards an edit, and the focus goes on to the next row',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member();
    const id = await withEdit(site, author);
    for (const articleTitle of ['Buoy', 'Crane', 'Dock']) await site.submit(author, { articleTitle });
    const page = await open(site.admin, '/dashboard/queue');
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };

    await press('j', 'x');
    await button(page, 'Delete').click();
    await expect(page.getByRole('alertdialog')).toContainText('An edit is discarded, and its article stays');
    await button(page, 'Yes, delete!').click();
    await expect(page.getByText('Unchecked headline: edit discarded.')).toBeVisible();
    expect(ok(await site.visitor().get(`/approvedArticles/${id}`))).toMatchObject(approved);

    await site.submit(author, { articleTitle: 'Ferry' });
    await visit(page, '/dashboard/queue');
    await press('j', 'x', 'j', 'x', 'Shift+A');
    await button(page, 'Yes, approve!').click();
    await expect(page.getByRole('article', { name: 'Dock' })).toBeFocused();
  },
);

test(
  'an author hears of a declined edit, sees why while revising, and drops it',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member();
    const id = await withEdit(site, author);
    const page = await open(author, '/myArticles');
    const row = page.getByRole('row', { name: 'headline' });
    const dialog = page.getByRole('dialog', { name: 'Update Your Article' });
    await expect(row).toContainText('Edit awaits review');
    await page.waitForLoadState('networkidle');

    await decline(site, id);
    await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await expect(row).toContainText('Edit declined');
    await expect(page.getByText('Your edit of “Checked headline” was declined')).toBeVisible();

    await button(row, 'Update').click();
    await expect(dialog).toContainText('It is libel.');
    await button(dialog, 'History').click();
    await expect(page.getByRole('list', { name: 'Earlier texts' }).getByRole('listitem')).toHaveText([
      /Declined/,
      /Live/,
    ]);
    await page.keyboard.press('Escape');
    await button(dialog, 'Cancel').click();

    await button(row, 'Discard edit').click();
    await button(page, 'Yes, discard it').click();
    await expect(row).toContainText('Checked headline');
    await button(row, 'Update').click();
    await button(dialog, 'Update Article').click();
    await expect(page.getByText('Nothing has changed')).toBeVisible();
    await expect(page.getByText('Updated successfully!')).toBeHidden();
  },
);

test('a draft of an article in the bin goes on, restored or as a new article', async ({ site, open }) => {
  const author = await site.member();
  const articleId = await site.publish({ author });
  const text = { articleTitle: 'Rewritten', articleBody: '<p>An evening’s work.</p>', publisherName };
  ok(await author.put(`/drafts/${'b'.repeat(20)}`, { ...text, articleId, articleVersion: 1 }));
  ok(await author.delete(`/myArticles/${articleId}`));
  const page = await open(author, '/myArticles');

  await expect(page.getByText('Unsent edit of an article in the bin')).toBeVisible();
  await button(page, 'Continue').click();
  await button(page, 'Restore the article').click();
  await expectArticleText(page.getByRole('dialog'), 'An evening’s work.');

  ok(await site.admin.delete(`/articles/${articleId}`));
  await button(page, 'Update Article').click();
  await expect(page.getByRole('dialog')).toContainText(/in the bin.*kept under Drafts/);
  await page.reload();
  await button(page, 'Continue as a new article').click();
  await expect(page).toHaveURL(/addArticles\?draft=/);
  await expectArticleText(page, 'An evening’s work.');
});
