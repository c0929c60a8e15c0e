import { routeStripe } from '../stand-ins/stripe-js.ts';
import { cards, deliver } from '../stand-ins/stripe.ts';
import { expect, hydrated, seePopup, test, visit } from '../support/browser.ts';
import { ok } from '../support/client.ts';
import { intercept } from '../support/failing-forms.ts';
import { password } from '../support/newsroom.ts';
import { withStripe } from '../support/stripe-shop.ts';

const payNow = (page) => page.getByRole('button', { name: 'Pay Now' });
const heading = (page) => page.getByRole('heading', { level: 1 });

async function pay(page, card = cards.good) {
  await page.getByLabel('Card number').fill(card);
  await payNow(page).click();
}

async function reload(page) {
  await page.reload();
  await hydrated(page);
}

test('a paid page never asks for a card again, and a second pass can be bought on purpose', async ({
  site,
  open,
}) => {
  const reader = await site.member();
  const article = await site.publish();
  const page = await open(reader, `/payment?plan=5days&article=${article}`);
  const restore = await intercept(page, 'POST /test-payments/confirm', async (route) => {
    await route.fetch();
    await route.abort();
  });
  await pay(page);
  await expect(page.getByText('could not be reached')).toBeVisible();
  await restore();
  await reload(page);
  await expect(heading(page)).toHaveText('Payment Received');
  await expect(page.getByRole('link', { name: 'Back to the Article' })).toHaveAttribute(
    'href',
    `/articlesDetails/${article}`,
  );
  const first = await page.getByText(/^pi_test_/).textContent();

  await page.getByRole('link', { name: 'Buy another pass' }).click();
  await page.getByRole('button', { name: 'Proceed to Payment' }).click();
  await pay(page);
  await seePopup(page, 'Thank you for subscription');
  const passes = ok(await reader.get('/myPasses'));
  expect(passes).toHaveLength(2);

  ok(await site.admin.post(`/payments/${passes[1].payment._id}/refund`));
  await page.evaluate(() => history.go(-2));
  await expect(page.getByText(first)).toBeVisible();
  await expect(heading(page)).toHaveText('Payment Refunded');
  await expect(page.getByText('This payment was refunded')).toBeVisible();
  await expect(payNow(page)).toBeHidden();
});

const stripeTest = test.extend(withStripe);

stripeTest('a slow bank is waited for across a reload and in a second tab', async ({ site, open }) => {
  const reader = await site.member();
  const [page, other] = [await open(reader), await open(reader)];
  for (const [tab, plan] of [
    [other, '10days'],
    [page, '5days'],
  ]) {
    await routeStripe(tab, site.stripe);
    await visit(tab, `/payment?plan=${plan}`);
    await expect(payNow(tab)).toBeEnabled();
  }
  await expect(page.getByLabel('Billing email')).toHaveValue(reader.email);
  await page.getByLabel('Name on card').fill('Accounts Desk');
  await page.getByLabel('Billing email').fill('josé@example.com');
  await pay(page, cards.slow);
  await expect(page.getByText('Your bank is still processing')).toBeVisible();

  await reload(page);
  await expect(page.getByText('Your bank is still processing')).toBeVisible();
  await expect(payNow(page)).toBeDisabled();
  await expect(page.getByLabel('Name on card')).toHaveValue('Accounts Desk');
  await expect(page.getByLabel('Billing email')).toHaveValue('josé@example.com');

  const intents = [...site.stripe.intents.values()];
  site.stripe.pay(intents.find(({ status }) => status === 'processing').id);
  await pay(other);
  await expect(other.getByText('you were not charged again')).toBeVisible();
  expect(intents.map(({ status }) => status)).toEqual(['canceled', 'succeeded']);
  expect(ok(await reader.get('/myPasses'))).toHaveLength(1);
});

stripeTest(
  'a payment whose session ends amid 3-D Secure is shown after signing in',
  async ({ site, open }) => {
    const reader = await site.member();
    const page = await open(reader);
    await routeStripe(page, site.stripe);
    await visit(page, '/payment?plan=5days');
    const challenged = page.waitForEvent('dialog');
    const pressed = pay(page, cards.challenged);
    const challenge = await challenged;
    ok(await reader.post('/auth/sign-out'));
    ok(await deliver(site, site.stripe.pay(...site.stripe.intents.keys())));
    await challenge.accept();
    await pressed;

    await expect(heading(page)).toHaveText('Welcome Back');
    await page.getByRole('main').getByLabel('Email').fill(reader.email);
    await page.getByLabel('Password', { exact: true }).fill(password);
    await page.keyboard.press('Enter');
    await expect(page.getByText('you were not charged again')).toBeVisible();
    await expect(payNow(page)).toBeHidden();
    expect(site.stripe.intents.size).toBe(1);
  },
);
