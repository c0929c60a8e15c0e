import { afterAll, expect, test } from 'vitest';
import { hour } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { deliver } from '../stand-ins/stripe.ts';
import { ok } from '../support/client.ts';
import { atOnce } from '../support/fixtures.ts';
import { startShop } from '../support/stripe-shop.ts';

const smtp = await startSmtp();
const shop = await startShop({ env: smtp.env });
const { stripe } = shop;
afterAll(() => shop.stop().then(smtp.stop));

async function sale() {
  const reader = await shop.member();
  const id = await shop.checkOut(reader);
  ok(await deliver(shop, stripe.pay(id)));
  async function letters() {
    await shop.reconcile(hour);
    await shop.catchUp();
    return smtp.lettersTo(reader.email).filter(({ subject }) => /refund/.test(subject));
  }
  return { id, letters };
}

test('a refund from the dashboard is mailed once, though Stripe reports it too', async () => {
  const { id, letters } = await sale();
  const payment = await shop.paymentOf(id);
  await atOnce(2, () => shop.admin.post(`/payments/${payment.id}/refund`));
  ok(await deliver(shop, { type: 'charge.refunded', data: { object: { payment_intent: id } } }));

  const [letter, ...more] = await letters();
  expect([letter.subject, more]).toEqual(['Your payment for 5 Days Plan has been refunded', []]);
  expect(letter.text).toMatch(/pass that it bought is withdrawn.*Amount refunded\W+\$20\b/s);
  expect(letter.text).toContain(`/receipts/${payment.id}`);
});

test('each refund at Stripe is mailed once, with or without its webhook', async () => {
  const { id, letters } = await sale();
  const part = stripe.refund(id, 500);
  await atOnce(2, () => deliver(shop, part));
  expect(await letters()).toMatchObject([
    {
      subject: 'Part of your payment for 5 Days Plan has been refunded',
      text: expect.stringMatching(/does not change your pass.*Refunded so far\W+\$5\b/s),
    },
  ]);

  stripe.refund(id);
  expect((await letters()).slice(1)).toMatchObject([{ subject: expect.stringMatching(/^Your payment/) }]);
});

test('a dispute is not reported as a refund', async () => {
  const { id, letters } = await sale();
  ok(await deliver(shop, stripe.dispute(id)));
  expect(await letters()).toEqual([]);
});
