import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

test(
  'a byline is made by keyboard, outlasts a reload, and leads to the guest’s page',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const editor = await site.staff('editor', 'Night Editor');
    const reporter = await site.staff('reporter', 'Sports Desk');
    const id = await site.publish({ author: editor, articleTitle: 'Regatta' });
    const page = await open(editor, `/write?article=${id}`);
    const { keyboard } = page;
    const byline = page.getByRole('group', { name: 'Byline' });

    await button(byline, 'Change the byline').press('Enter');
    await keyboard.type('spor');
    await expect(byline.getByRole('option')).toHaveText([/Sports Desk/, 'Add “spor” as a guest']);
    await keyboard.press('Enter');
    await keyboard.type('Harbour Pilot\n');
    await button(byline, 'Move Harbour Pilot up').press('Enter');
    await keyboard.press('Enter');
    await button(byline, 'Remove Night Editor').press('Enter');
    await keyboard.press('Escape');
    await expect(button(byline, 'Change the byline')).toBeFocused();
    await expect.poll(async () => ok(await editor.get('/drafts')).length).toBe(1);
    await page.reload();
    await expect(byline).toContainText('By Harbour Pilot and Sports Desk');
    await button(page, 'Update').click();
    await expect.poll(async () => ok(await reporter.get('/myBylines')).length).toBe(1);

    await visit(page, '/dashboard/guests');
    await button(page, 'Edit Harbour Pilot').click();
    await page.getByLabel('Biography').fill('Brings the ships in.');
    await button(page, 'Update Guest').click();
    await expect(page.getByRole('dialog')).toBeHidden();
    await visit(page, `/articlesDetails/${id}`);
    await page.getByRole('link', { name: 'Harbour Pilot' }).click();
    await expect(page.getByRole('main')).toContainText(/Brings the ships in.*Regatta/);

    const theirs = await open(reporter, '/myArticles');
    await theirs.getByRole('link', { name: /names you/ }).click();
    await theirs.getByRole('button', { name: /^Take my name off/ }).click();
    await button(theirs.getByRole('alertdialog'), 'Take my name off').click();
    await expect(theirs.getByText('Nobody else’s story names you.')).toBeVisible();
  },
);
