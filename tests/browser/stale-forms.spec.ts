import { expect, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { priceList } from '../support/plans.ts';

const conflict = (page) => page.getByText('Someone else has changed this');
const press = (page, name) => page.getByRole('button', { name }).click();

test("after a conflict each form shows the other admin's changes beside one's own, and saves both", async ({
  site,
  open,
}) => {
  const { admin } = site;
  const page = await open(admin, '/dashboard/settings');
  const field = (label) => page.getByLabel(label, { exact: true });
  const saved = page.getByText(/Updated successfully!|Schedule saved/);

  await test.step('the settings, where a third change is not saved over either', async () => {
    await field('Tagline').fill('Mine');
    await field('Instagram link').fill('https://instagram.example/mine');
    const socialLinks = [{ network: 'facebook', url: 'https://facebook.example/theirs' }];
    ok(await admin.patch('/site/settings', { name: 'Their Post', tagline: 'Theirs', socialLinks }));
    await press(page, 'Save settings');
    await expect(field('Name')).toHaveValue('Their Post');
    await expect(field('Tagline')).toHaveValue('Mine');
    await expect(field('Tagline')).toHaveAccessibleDescription(/“Theirs”/);

    const sponsor = { name: 'The Chandlery', url: 'https://shop.example', image: '/api/avatars/TC' };
    ok(await admin.patch('/site/settings', { sponsor, takesSubmissions: false }));
    await press(page, 'Save settings');
    await expect(field('Accept submissions')).not.toBeChecked();
    await expect(page.locator('img[src="/api/avatars/TC"]')).toBeVisible();
    await press(page, 'Save settings');
    await expect(saved).toBeVisible();
    expect(ok(await admin.get('/site/settings'))).toMatchObject({
      name: 'Their Post',
      tagline: 'Mine',
      socialLinks: { length: 2 },
      sponsor,
    });
  });

  await test.step('the plans, where one was removed and one added', async () => {
    await visit(page, '/dashboard/plans');
    await field('Label').nth(1).fill('Long Weekend');
    const [, ...kept] = priceList().plans;
    const plans = [
      { ...kept[0], price: 18 },
      kept[1],
      { ...kept[1], value: undefined, label: 'Theirs', price: 50 },
    ];
    ok(await admin.put('/plans', { ...priceList(), plans }));
    await press(page, 'Save plans');
    await expect(field('Price in USD').first()).toHaveValue('18');
    await press(page, 'Save plans');
    await expect(saved).toBeVisible();
    expect(ok(await admin.get('/plans')).plans).toMatchObject([
      { label: 'Long Weekend', price: 18 },
      { value: '10days' },
      { label: 'Theirs' },
    ]);
  });

  await test.step('a page', async () => {
    await visit(page, '/dashboard/pages?edit=contact');
    await page.locator('[contenteditable=true]').fill('Mine');
    ok(await admin.put('/pages/contact', { title: 'Write to Us', text: '' }));
    await press(page, 'Save page');
    await expect(field('Title')).toHaveValue('Write to Us');
    await press(page, 'Save page');
    await expect(saved).toBeVisible();
    expect(ok(await admin.get('/pages/contact'))).toMatchObject({ title: 'Write to Us', text: 'Mine' });
  });

  await test.step("a publisher, reached by the front page's placeholder", async () => {
    await site.publish();
    await visit(page, '/');
    await page.getByRole('link', { name: 'Publisher description goes here.' }).click();
    const dialog = page.getByRole('dialog', { name: 'Edit Publisher' });
    await dialog.getByLabel('Description').fill('Mine');
    ok(await admin.patch(`/publishers/${site.publisherId}`, { publisherName: 'Their Gazette' }));
    await press(page, 'Update Publisher');
    await expect(dialog.getByLabel('Publisher Name')).toHaveValue('Their Gazette');
    await press(page, 'Update Publisher');
    await expect(dialog).toBeHidden();
    expect(ok(await admin.get('/publishers'))).toMatchObject([
      { name: 'Their Gazette', description: 'Mine' },
    ]);
  });
});

test.describe('with mail', () => {
  test.use({ siteOptions: { isDemo: true } });

  test("the digest's schedule does the same, and blames nobody for a save whose answer was lost", async ({
    site,
    open,
  }) => {
    const page = await open(site.admin, '/dashboard/digest');
    await page.getByLabel('Hour').selectOption('18:00');
    ok(await site.admin.put('/digest/schedule', { isOn: true, hour: 7, weekday: 'Monday' }));
    await press(page, 'Save Schedule');
    await expect(conflict(page)).toBeVisible();
    await expect(page.getByLabel('Day of the weekly edition')).toHaveValue('Monday');

    ok(await site.admin.put('/digest/schedule', { isOn: true, hour: 18, weekday: 'Monday' }));
    await press(page, 'Save Schedule');
    await expect(page.getByText('Schedule saved')).toBeVisible();
    await press(page, 'Save Schedule');
    await expect(page.getByText('Nothing has changed')).toBeVisible();
  });
});
