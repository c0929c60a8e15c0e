import { expect, seePopup, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

test(
  'news is announced, counted at the avatar, and leads to its place',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const author = await site.member('Harbour Desk');
    const id = await site.submit(author, { articleTitle: 'Tides' });
    const editor = await open(site.admin, '/notifications');
    await editor.getByRole('link', { name: 'Harbour Desk submitted “Tides”' }).click();
    await expect(editor.getByRole('dialog')).toContainText('The harbour reopened');

    await site.publish({ author });
    const page = await open(author, '/notifications');
    const avatar = page.getByRole('button', { name: 'Account menu' });
    await expect(avatar).toHaveAccessibleDescription('1 unread');
    ok(await site.admin.post(`/articles/${id}/notes`, { text: 'Who says so?' }));
    await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await expect(page.locator('[data-sonner-toast]')).toContainText('Duty Editor wrote a note on “Tides”');
    await expect(avatar).toHaveAccessibleDescription('2 unread');
    await page.getByRole('link', { name: /wrote a note/ }).click();
    await expect(page.getByRole('dialog')).toContainText('Who says so?');
    await page.goBack();
    await expect(avatar).toHaveAccessibleDescription('1 unread');
    await page.getByRole('button', { name: 'Mark all as read' }).click();
    await expect(avatar).toHaveAccessibleDescription('');
    await expect(page.getByText('Unread', { exact: true })).toHaveCount(0);
  },
);

test(
  'a long list of tags is ordered at the desk, and searched in the writing form',
  { tag: '@matrix' },
  async ({ site, open }) => {
    for (const label of 'Alder Beech Cedar Elm Fir Hazel Larch Maple Oak'.split(' ')) {
      ok(await site.admin.post('/tags', { label }));
    }
    const page = await open(site.admin, '/dashboard/tags');
    await page.getByRole('button', { name: 'Move Oak to the top' }).click();
    await expect(page.getByRole('main').getByRole('listitem').first()).toContainText('Oak');

    await visit(page, '/addArticles');
    const chips = page.getByRole('group', { name: 'Tags' }).getByRole('checkbox');
    await expect(chips).toHaveCount(16);
    await page.getByLabel('Find another tag').fill('LAR');
    await chips.check();
    await page.getByLabel('Find another tag').clear();
    await expect(chips).toHaveCount(17);
    await expect(page.getByRole('checkbox', { name: 'Larch' })).toBeChecked();
  },
);

test(
  'an admin edits tags, closes submissions, suspends a writer and steps down',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const writer = await site.member('Night Desk');
    const page = await open(site.admin, '/dashboard/tags');
    const press = (name, within = page) => within.getByRole('button', { name, exact: true }).click();
    await page.getByLabel('New tag').fill('Harbor');
    await press('Add tag');
    await press('Rename Harbor');
    await page.getByLabel('Label').fill('Harbour');
    await press('Save');
    await press('Remove Sports');
    await press('Yes, remove it');
    await expect(page.getByRole('button', { name: 'Restore Sports' })).toBeVisible();

    await page.getByRole('link', { name: 'Settings' }).click();
    await page.getByLabel('Accept submissions').uncheck();
    await page.getByLabel('Pending articles per author').fill('5');
    await press('Save settings');
    await expect(page.getByText('Updated successfully!')).toBeVisible();
    expect(ok(await site.admin.get('/site/settings')).pendingLimit).toBe(5);
    const form = await open(writer, '/addArticles');
    await expect(form.getByText('Submissions are closed for now.')).toBeVisible();
    await expect(form.getByRole('checkbox', { name: /^(Harbour|Sports)$/ })).toHaveValue('harbor');

    await page.getByRole('link', { name: 'All Users' }).click();
    await press('Suspend');
    await press('Yes, suspend');
    await expect(page.getByText('Suspended', { exact: true })).toBeVisible();
    await visit(form, '/signIn');
    await signIn(form, writer.email);
    await expect(form.getByText('This account is suspended.')).toBeVisible();
    await press('Reinstate');

    const stepDown = async () => {
      await press('Demote', page.getByRole('row', { name: /Duty Editor/ }));
      await press('Yes, demote');
    };
    await stepDown();
    await seePopup(page, 'The last admin cannot be removed');
    ok(await site.admin.patch(`/users/${writer.id}`));
    await stepDown();
    await expect(page.getByRole('link', { name: 'My Articles' })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Dashboard' })).toBeHidden();
  },
);
