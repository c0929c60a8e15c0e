import { appCode } from '../support/authenticator.ts';
import { expect, holdRequests, hydrated, signIn, test } from '../support/browser.ts';
import { password } from '../support/newsroom.ts';

test('a reader sets up two-step sign-in, uses it on another device, and signs that device out', async ({
  site,
  open,
}) => {
  const member = await site.member();
  const page = await open(member, '/profilePage');
  await page.getByRole('link', { name: 'Manage security' }).click();
  await page.getByRole('button', { name: 'Set up' }).click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await dialog.getByRole('button', { name: 'Continue' }).click();
  await expect(dialog.getByRole('img', { name: /QR code/ })).toBeVisible();
  const key = await dialog.locator('code').innerText();
  await dialog.getByLabel('Code', { exact: true }).fill(appCode(key, site.clock.now()));
  const reloadData = await holdRequests(page, /security\.data/);
  await dialog.getByRole('button', { name: 'Switch on' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  // The codes are shown once, so nothing but their own button takes them away unasked.
  await page.keyboard.press('Escape');
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  await page.evaluate(() => history.back());
  await page.getByRole('button', { name: 'Stay' }).click();
  await expect(dialog.getByRole('listitem')).toHaveCount(10);
  // Reloaded data makes the router forget the move that it held.
  await page.evaluate(() => history.back());
  await page.getByRole('button', { name: 'Leave' }).waitFor();
  await reloadData();
  await expect(page.getByText('Recovery codes left: 10.')).toBeVisible();
  await page.getByRole('button', { name: 'Leave' }).click();
  await expect(page).toHaveURL('/profilePage');
  await page.getByRole('link', { name: 'Manage security' }).click();
  await page.getByRole('button', { name: 'Renew recovery codes' }).click();
  site.clock.advance(30_000);
  await dialog.getByLabel('Password', { exact: true }).fill(password);
  await dialog.getByRole('button', { name: 'Renew' }).click();
  await dialog.getByRole('button', { name: 'I have saved them' }).click();
  await expect(dialog).toBeHidden();

  const other = await open(site.visitor(), '/myArticles');
  await signIn(other, member.email);
  const submit = other.getByRole('main').getByRole('button', { name: 'Sign in', exact: true });
  await other.getByLabel('Code', { exact: true }).fill('12345');
  await submit.click();
  await expect(other.getByText(/neither the 6 digits/)).toBeVisible();
  site.clock.advance(30_000);
  await other.getByLabel('Code', { exact: true }).fill(appCode(key, site.clock.now()));
  await submit.click();
  await expect(other).toHaveURL('/myArticles');

  await page.reload();
  await hydrated(page);
  await page.getByRole('button', { name: /^Sign out Chrome on/ }).click();
  await expect(page.getByRole('button', { name: /^Sign out/ })).toHaveCount(0);
  await other.reload();
  await expect(other).toHaveURL(/\/signIn\?from=/);
});
