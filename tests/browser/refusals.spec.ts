import { expect, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

const heading = (page) => page.getByRole('main').getByRole('heading', { level: 1 });

test('a demoted admin is told so, keeps what was typed and stays signed in', async ({ site, open }) => {
  const editor = await site.member();
  ok(await site.admin.patch(`/users/${editor.id}`));
  const [form, list] = [
    await open(editor, '/dashboard/settings'),
    await open(editor, '/dashboard/addPublisher'),
  ];
  await form.getByLabel('Tagline').fill('Mine');
  ok(await site.admin.delete(`/users/${editor.id}/admin`));

  await form.getByRole('button', { name: 'Save settings' }).click();
  await expect(form.getByRole('alert')).toContainText('Only an admin may do this');
  await expect(form.getByLabel('Tagline')).toHaveValue('Mine');
  await list.getByRole('button', { name: /^Delete/ }).click();
  await list.getByRole('button', { name: 'Yes, delete it!' }).click();
  await seePopup(list, 'Only an editor or an admin may do this');

  await visit(list, '/editProfile');
  await list.getByRole('button', { name: 'Update Profile' }).click();
  await expect(list.getByText('Nothing has changed')).toBeVisible();
});

test('the 404 page of a mangled address works like any other', { tag: '@matrix' }, async ({ site, open }) => {
  const page = await open(site.visitor());
  expect((await visit(page, '/articles/100%-true')).status()).toBe(404);
  await expect(heading(page)).toHaveText('Page not found');
  await page.getByRole('link', { name: 'Search the articles' }).click();
  await expect(heading(page)).toHaveText('Explore, All Articles');
  await page.goBack();
  await expect(heading(page)).toHaveText('Page not found');
});
