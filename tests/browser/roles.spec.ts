import { writeArticleText } from '../support/article-text.ts';
import { expect, pictureFile, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

test(
  'an admin makes a reporter, who publishes without review, and then steps down to moderator',
  { tag: '@matrix' },
  async ({ site, open }) => {
    const person = await site.member('Sports Desk');
    await site.staff('admin', 'Night Editor');
    const desk = await open(site.admin, '/dashboard/allUsers');
    async function choose(name, role) {
      await desk.getByRole('row', { name }).getByRole('button', { name: 'Change role' }).click();
      await expect(desk.getByRole('radio', { checked: true })).toBeFocused();
      await desk.getByRole('radio', { name: role }).check();
    }
    await choose('Sports Desk', /^Reporter/);
    await desk.getByRole('button', { name: 'Save Role' }).click();
    await expect(desk.getByText('Sports Desk is now a reporter.')).toBeVisible();

    const page = await open(person, '/addArticles');
    await expect(page.getByRole('link', { name: 'Dashboard' })).toHaveAttribute('href', '/dashboard');
    await page.getByLabel('Title').fill('Late winner');
    await writeArticleText(page, 'It came in the last minute.');
    await page.getByLabel('Upload Image').setInputFiles(await pictureFile());
    await page.getByLabel('Publisher').selectOption(publisherName);
    await page.getByRole('button', { name: 'Publish Now' }).click();
    await seePopup(page, 'Readers can see it now.');
    expect(ok(await site.visitor().page('/'))).toContain('Late winner');

    await site.submit(person, { articleTitle: 'Team news' });
    await visit(page, '/myArticles');
    await page.getByRole('row', { name: 'Team news' }).getByRole('link', { name: 'Edit' }).click();
    await page.getByRole('button', { name: 'Publish', exact: true }).click();
    await expect(page.getByRole('link', { name: 'View story' })).toBeVisible();
    await page.getByRole('link', { name: 'Back' }).click();
    await expect(page.getByRole('row', { name: 'Team news' })).toContainText('approved');

    await site.submit(person, { articleTitle: 'Too late' });
    await visit(page, '/myArticles');
    await page.getByRole('row', { name: 'Too late' }).getByRole('link', { name: 'Edit' }).click();
    const publish = page.getByRole('button', { name: 'Publish', exact: true });
    await expect(publish).toBeVisible();
    ok(await site.admin.put(`/users/${person.id}/role`, { role: 'reader' }));
    await publish.click();
    await seePopup(page, 'You can no longer publish without review.');

    await choose('Duty Editor', /^Moderator/);
    await expect(desk.getByText('You will lose this page at once')).toBeVisible();
    await desk.getByRole('button', { name: 'Save Role' }).click();
    await expect(desk).toHaveURL('/dashboard');
    await expect(desk.getByRole('navigation', { name: 'Dashboard' }).getByRole('link')).toHaveText([
      'My Work',
      'My Articles',
      'Moderation',
      /^Notifications/,
      'Home',
    ]);
  },
);
