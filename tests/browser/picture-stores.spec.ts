import { startS3 } from '../stand-ins/picture-stores.ts';
import { expect, pictureFile, seePopup, test } from '../support/browser.ts';

test('while the picture store is down a form says so and keeps everything, and then goes through', async ({
  site,
  open,
}) => {
  const s3 = await startS3();
  await site.restart(() => Object.assign(site.environment, s3.env));
  const page = await open(site.admin, '/editProfile');
  await page.getByLabel('Display Name').fill('Night Desk');
  await page.locator('input[type=file]').setInputFiles(await pictureFile());
  s3.fault = 503;
  await page.getByRole('button', { name: 'Update Profile' }).click();
  await seePopup(page, /\w/);
  await expect(page.getByRole('main').getByRole('alert')).toContainText('The picture store is not working');

  s3.fault = undefined;
  await page.getByRole('button', { name: 'Update Profile' }).click();
  await seePopup(page, 'Profile Update!');
  await expect(page.getByRole('heading', { name: 'Night Desk' })).toBeVisible();
  await expect(page.locator('main img[src^="/pictures/"]')).not.toHaveJSProperty('naturalWidth', 0);
  s3.stop();
});
