import { cards } from '../stand-ins/stripe.ts';
import { routeStripe } from '../stand-ins/stripe-js.ts';
import { expect, seePopup, test as base, visit } from '../support/browser.ts';
import { withStripe } from '../support/stripe-shop.ts';

const test = base.extend(withStripe);

async function payWith(page, card) {
  await page.getByLabel('Card number').fill(card);
  await page.getByRole('button', { name: 'Pay Now' }).click();
}

test('a reader gets past a decline and a failed 3-D Secure challenge to one pass', async ({ site, open }) => {
  const reader = await site.member();
  // Until Stripe is routed, a request for its script fails the test.
  const page = await open(reader, '/subscriptions');
  await routeStripe(page, site.stripe);
  await page.getByRole('button', { name: 'Proceed to Payment' }).click();

  await expect(page.getByLabel('Card number')).toHaveCSS('color', 'rgb(26, 24, 21)');
  await page.getByRole('switch', { name: 'Dark mode' }).click();
  await expect(page.getByLabel('Card number')).toHaveCSS('color', 'rgb(239, 233, 220)');

  await payWith(page, '');
  await expect(page.getByText('Your card number is incomplete.')).toBeVisible();
  await payWith(page, cards.declined);
  await expect(page.getByText('Your card was declined.')).toBeVisible();
  page.once('dialog', (challenge) => challenge.dismiss());
  await payWith(page, cards.challenged);
  await expect(page.getByText('unable to authenticate')).toBeVisible();
  page.once('dialog', (challenge) => challenge.accept());
  await payWith(page, cards.challenged);

  await seePopup(page, 'Thank you for subscription');
  await expect(page.getByText('Your pass runs until')).toBeVisible();
  expect([...site.stripe.intents.values()]).toMatchObject([
    { status: 'succeeded', latest_charge: { billing_details: { name: reader.name, email: reader.email } } },
  ]);
});

test('a blocked script can be tried again, and a slow bank is waited for', async ({ site, open }) => {
  const page = await open(await site.member());
  await page.clock.install();
  await page.route('https://js.stripe.com/**', (route) => route.abort());
  await visit(page, '/subscriptions');
  await page.getByRole('button', { name: 'Proceed to Payment' }).click();
  await expect(page.getByText('The card form could not be loaded')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Pay Now' })).toBeDisabled();
  await page.getByLabel('Name on card').fill('Accounts Desk');

  await routeStripe(page, site.stripe);
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page.getByLabel('Name on card')).toHaveValue('Accounts Desk');
  await payWith(page, cards.slow);
  await expect(page.getByText('Your bank is still processing')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Pay Now' })).toBeDisabled();

  site.stripe.pay(...site.stripe.intents.keys(), cards.declined);
  await page.clock.fastForward(60_000);
  await expect(page.getByText('Your bank did not approve the payment')).toBeVisible();
  await payWith(page, cards.slow);
  await expect(page.getByText('Your bank is still processing')).toBeVisible();

  site.stripe.pay(...site.stripe.intents.keys());
  await page.clock.fastForward(60_000);
  await seePopup(page, 'Thank you for subscription');
});
