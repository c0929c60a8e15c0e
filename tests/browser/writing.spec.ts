import { expectArticleText, writeArticleText } from '../support/article-text.ts';
import { expect, hydrated, pictureFile, seePopup, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { failures, intercept, submitThroughFailures } from '../support/failing-forms.ts';
import { publisherName } from '../support/newsroom.ts';

const text = 'The swing bridge reopened at dawn.';

test('a new article names each broken rule, and outlives a reload and failures', async ({ site, open }) => {
  const writer = await site.member();
  const page = await open(writer, '/addArticles');
  const submit = page.getByRole('button', { name: 'Add Article' });
  const alerts = page.getByRole('main').getByRole('alert');
  await submit.click();
  await expect(alerts).toHaveText(
    ['Title', 'Description', 'Image', 'Publisher'].map((field) => `${field} field is required`),
  );

  const title = 'T'.repeat(300);
  await page.getByLabel('Title').fill(`${title}T`);
  await expect(alerts.first()).toHaveText('Title must not exceed 300 characters');
  await page.getByLabel('Title').fill(title);
  await writeArticleText(page, text);
  await page.getByLabel('Publisher').selectOption(publisherName);
  await expect(alerts).toHaveText(['Image field is required']);
  await page.reload();
  await hydrated(page);
  await expectArticleText(page, text);

  await page
    .getByLabel('Upload Image')
    .setInputFiles({ name: 'notes.jpg', mimeType: 'image/jpeg', buffer: Buffer.from(text) });
  await submit.click();
  await expect(alerts).toHaveText([/picture/]);
  const restore = await intercept(page, 'POST /images');
  await page.getByLabel('Upload Image').setInputFiles(await pictureFile());
  await submit.click();
  await expect(alerts).toContainText([failures.server.words]);
  await restore();
  await submitThroughFailures(submit, 'POST /articles');
  await seePopup(page, 'Your work has been saved');
  expect(ok(await writer.get('/myArticles'))).toMatchObject([
    { articleTitle: title, articleDescription: text, articleTags: [], status: 'pending', isPremium: false },
  ]);
});

test('My Articles shows where each article stands, and deletes one after asking', async ({ site, open }) => {
  const author = await site.member();
  const live = await site.publish({ author, articleTitle: 'Live story', isPremium: true });
  await site.submit(author, { articleTitle: 'Waiting story' });
  const declined = await site.submit(author, { articleTitle: 'Thin story' });
  ok(
    await site.admin.patch(`/declineArticles/${declined}`, {
      status: 'decline',
      declineReason: 'One source.',
    }),
  );
  const page = await open(author, '/myArticles');
  const row = (name) => page.getByRole('row', { name });

  await expect(page.getByRole('columnheader')).toHaveText([
    '#',
    'Article Title',
    'Status',
    'Premium?',
    'Article Details',
    'Update',
    'Delete',
  ]);
  await expect(row('Waiting story')).toContainText('pending');
  await expect(row('Waiting story').getByText('No', { exact: true })).toBeVisible();
  await expect(row('Waiting story').getByRole('button', { name: 'Not Approved Yet' })).toBeDisabled();
  await expect(row('Thin story')).toContainText('Declined');
  await row('Thin story').getByRole('button', { name: 'View Reason' }).click();
  await expect(page.getByRole('dialog', { name: 'Decline Reason' })).toContainText('One source.');
  await page.getByRole('button', { name: 'Close' }).click();

  async function deleteThinStory() {
    await page.getByRole('button', { name: 'Delete Thin story' }).click();
    await expect(page.getByRole('alertdialog')).toContainText(
      '“Thin story” moves to the bin. You can restore it for 30 days.',
    );
    await page.getByRole('button', { name: 'Yes, delete it!' }).click();
  }
  const restore = await intercept(page, 'DELETE /myArticles/:id');
  await deleteThinStory();
  await seePopup(page, /Error!.*Failed to delete the article or image\. Try again\./);
  await restore();
  await deleteThinStory();
  await seePopup(page, /Deleted!.*Your article has been deleted\./);
  await expect(row('Thin story')).toBeHidden();

  await expect(row('Live story')).toContainText(/approved.*Yes/);
  await row('Live story').getByRole('link', { name: 'Details' }).click();
  await expect(page).toHaveURL(`/articlesDetails/${live}`);
  await expect(page.getByText('Boats were back by noon.')).toBeVisible();
});

test('an edit of a live article survives failures, keeps its tags and waits for review', async ({
  site,
  open,
}) => {
  const author = await site.member();
  const id = await site.publish({
    author,
    articleTitle: 'Live story',
    articleDescription: text,
    articleTags: ['economy'],
  });
  const page = await open(author, '/myArticles');
  await page.getByRole('button', { name: 'Update' }).click();
  const dialog = page.getByRole('dialog', { name: 'Update Your Article' });
  const submit = dialog.getByRole('button', { name: 'Update Article' });
  await expectArticleText(dialog, text);
  await expect(dialog.getByRole('figure', { name: 'Current Image' })).toBeVisible();
  await expect(dialog.getByRole('checkbox')).toHaveCount(16);
  await expect(dialog.getByRole('checkbox', { name: 'Economy' })).toBeChecked();

  await dialog.getByLabel('Publisher Name').selectOption({ label: 'Select Publisher Name' });
  await submit.click();
  await expect(dialog.getByRole('alert')).toHaveText('Publisher field is required');
  await dialog.getByLabel('Publisher Name').selectOption(publisherName);
  await dialog.getByLabel('Article Title').fill('Corrected story');
  await writeArticleText(dialog, 'It reopened at noon.');
  await submitThroughFailures(submit, 'PATCH /myArticles/:id');
  await expect(page.getByText('Updated successfully!')).toBeVisible();
  await expect(page.getByRole('row', { name: 'Corrected story' })).toContainText('Edit awaits review');
  expect(ok(await author.get('/myArticles'))).toMatchObject([
    { articleDescription: 'It reopened at noon.', articleTags: ['economy'] },
  ]);
  expect(ok(await site.visitor().get(`/approvedArticles/${id}`)).articleTitle).toBe('Live story');
});
