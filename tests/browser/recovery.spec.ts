import { expect, seePopup, signIn, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { password } from '../support/newsroom.ts';

test.use({ siteOptions: { isDemo: true } });
const fresh = 'Fresh-pass2';

test(
  "a forgotten password is reset through the demo's outbox",
  { tag: '@matrix' },
  async ({ site, open }) => {
    const page = await open(site.visitor(), '/signIn');
    await page.getByRole('link', { name: 'Forgot your password?' }).click();
    await expect(page.getByRole('heading', { name: 'Reset Your Password' })).toBeVisible();
    await page.getByLabel('Email').fill(site.admin.email);
    await page.getByRole('button', { name: 'Send Reset Link' }).click();
    await page.getByRole('link', { name: 'outbox' }).click();
    await site.catchUp();
    await expect(page).toHaveURL(/signIn/);
    await signIn(page, site.admin.email);
    await seePopup(page, 'Welcome Back!');
    await page.getByRole('link', { name: 'Choose a new password' }).click();
    await page.getByLabel('New password', { exact: true }).fill(fresh);
    await page.getByRole('button', { name: 'Set Password' }).click();
    await seePopup(page, 'Password Changed');
    await signIn(page, site.admin.email, fresh);
    await seePopup(page, 'Welcome Back!');
  },
);

test(
  'an address is verified from the profile, and the password is changed there',
  { tag: '@matrix' },
  async ({ site, open }) => {
    // The first admin starts verified, and only an admin reads the outbox.
    const editor = await site.member();
    ok(await site.admin.patch(`/users/${editor.id}`));
    const page = await open(editor, '/profilePage');
    await page.getByRole('button', { name: 'Send verification link' }).click();
    await expect(page.getByText('A link is on its way')).toBeVisible();
    await site.catchUp();
    await page.getByRole('link', { name: 'outbox' }).click();
    await page.getByRole('link', { name: 'Verify my address' }).first().click();
    await page.getByRole('button', { name: 'Verify Address' }).click();
    await seePopup(page, 'Address Verified');
    await expect(page.getByText('Verified', { exact: true })).toBeVisible();

    await visit(page, '/editProfile');
    await page.getByLabel('Current password', { exact: true }).fill(fresh);
    await page.getByLabel('New password', { exact: true }).fill(fresh);
    await page.getByRole('button', { name: 'Change Password' }).click();
    await expect(page.getByText('This is not the password of the account')).toBeVisible();
    await page.getByLabel('Current password', { exact: true }).fill(password);
    await page.getByRole('button', { name: 'Change Password' }).click();
    await seePopup(page, 'Password Changed');
  },
);
