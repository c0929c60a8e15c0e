import { expect, holdRequests, seePopup, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { publisherName } from '../support/newsroom.ts';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const endSessions = (site) => site.clock.advance(400 * 24 * 3_600_000);

async function signInAgain(page, { email }) {
  await signIn(page, email);
  await seePopup(page, 'Welcome Back!');
}

test('a review outlives its dialog and its session, for its writer alone, until it is sent', async ({
  site,
  open,
}) => {
  const [reader, another] = [await site.member(), await site.member()];
  const page = await open(reader, `/articlesDetails/${await site.publish()}`);
  const review = page.getByRole('textbox', { name: 'Review' });
  await button(page, 'Write a review').click();
  await page.getByLabel('4 stars', { exact: true }).check();
  await review.fill('Well reported.');
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: /(Write a|Finish your) review/ }).click();
  await expect(review).toHaveValue('Well reported.');
  await expect(review).toBeFocused();

  endSessions(site);
  await button(page, 'Send Review').click();
  await signInAgain(page, another);
  await button(page, 'Write a review').click();
  await expect(review).toHaveValue('');
  await page.getByLabel('1 star', { exact: true }).check();
  endSessions(site);
  await button(page, 'Send Review').click();

  await signInAgain(page, reader);
  await button(page, 'Finish your review').click();
  await button(page, 'Send Review').click();
  await expect(page.getByRole('img', { name: '4 out of 5 stars' })).toBeVisible();
  await button(page, 'Change your review').click();
  await expect(review).toHaveValue('Well reported.');
  await expect(button(page, 'Discard')).toBeHidden();
});

test('a changed feedback can be dropped, and published feedback withdrawn', async ({ site, open }) => {
  await site.publish();
  const reader = await site.member();
  const { opinion } = ok(
    await reader.put('/myFeedback', { rating: 5, title: 'Good', text: 'My daily read' }),
  );
  ok(await site.admin.patch(`/opinions/${opinion._id}`, { status: 'approved' }));
  const page = await open(reader, '/');
  const opener = button(page, 'Send Feedback').first();
  const text = page.getByRole('textbox', { name: 'Feedback' });
  await opener.click();
  await text.fill('Second thoughts');
  await button(page, 'Close').click();
  await opener.click();
  await expect.soft(text).toHaveValue('Second thoughts');
  await button(page, 'Discard').click();
  await expect(text).toHaveValue('My daily read');

  await text.fill('Third thoughts');
  await button(page, 'Withdraw my feedback').click();
  await button(page, 'Yes, withdraw it').click();
  await expect(page.getByText('My daily read')).toBeHidden();
  expect(ok(await reader.get('/myFeedback')).opinion).toBeNull();
  await opener.click();
  await expect(text).toHaveValue('');
});

test('the desk’s forms outlive a dialog, a reload and a session, unless one chooses to leave', async ({
  site,
  open,
}) => {
  const page = await open(site.admin, '/dashboard/addPublisher');
  const description = page.getByRole('dialog').getByLabel('Description');
  await page.waitForLoadState('networkidle');
  await button(page, `Edit ${publisherName}`).click();
  await description.fill('News of the harbour.');
  await visit(page, '/dashboard/addPublisher');
  await button(page, `Edit ${publisherName}`).click();
  await expect(description).toHaveValue('News of the harbour.');

  const sayWhoItIs = await holdRequests(page, '/api/me');
  await visit(page, '/editProfile');
  await page.getByLabel('Display Name').fill('Night Desk');
  await sayWhoItIs();
  await button(page, 'Account menu').waitFor();
  await visit(page, '/editProfile');
  await expect(page.getByLabel('Display Name')).toHaveValue('Night Desk');

  await visit(page, '/dashboard/pages');
  const about = page.getByRole('link', { name: /^Edit About/ });
  await about.click();
  const text = page.locator('[contenteditable=true]');
  await text.fill('We report on the harbour.');
  endSessions(site);
  await page.getByRole('button', { name: /^(Save|Publish) page$/ }).click();
  await signInAgain(page, site.admin);
  await expect(text).toHaveText('We report on the harbour.');

  await page.getByRole('link', { name: 'All pages' }).click();
  await button(page, 'Leave').click();
  await about.click();
  await expect(text).toHaveText('');
});
