import { expect, seePopup, test } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { intercept } from '../support/failing-forms.ts';
import { goodCard, password } from '../support/newsroom.ts';

const ending = 'The last boat came in at dusk.';
const press = (page, name) => page.getByRole('main').getByRole('button', { name, exact: true }).click();

async function lockedArticle(site) {
  const articleDescription = `${'The harbour reopened this morning. '.repeat(12)}\n\n${ending}`;
  const id = await site.publish({ isPremium: true, articleDescription });
  return ok(await site.admin.get(`/approvedArticles/${id}`)).path;
}

async function payAndRead(page, article) {
  await page.getByLabel('Card number').fill(goodCard);
  await press(page, 'Pay Now');
  await seePopup(page, 'Thank you for subscription');
  await page.getByRole('main').locator(`a[href="${article}"]`).first().click();
  await expect(page.getByText(ending)).toBeVisible();
}

test('a visitor signs up on the way to paying, with no photo, a lost answer and no second sign-in', async ({
  site,
  open,
}) => {
  const article = await lockedArticle(site);
  const page = await open(site.visitor(), article);
  await page
    .getByRole('region', { name: 'Keep reading' })
    .getByRole('listitem')
    .getByRole('link')
    .last()
    .click();
  await expect(page).toHaveURL(/signIn/);
  await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Sign up' }).click();
  await page.getByLabel('Name').fill('Sample');
  await page.getByLabel('Name').fill('Sample Reader');
  await expect(page.getByLabel('Photo URL')).toHaveValue('/api/avatars/SR');
  await page.getByLabel('Email').fill('reader@example.com');
  await page.getByLabel('Password', { exact: true }).fill(password);
  const restore = await intercept(page, 'POST /auth/sign-up/email', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await press(page, 'Sign up');
  await seePopup(page, 'could not be reached');
  await restore();
  await press(page, 'Sign up');
  await seePopup(page, 'Sign up successfully');
  await press(page, 'Proceed to Payment');
  await expect(page).toHaveURL(/payment\?plan=10days/);
  await payAndRead(page, article);
});
