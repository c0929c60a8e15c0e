import { expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { goodCard } from '../support/newsroom.ts';
import { accessOf, offerRenewingPlans, passTime, subscribe } from '../support/subscriptions.ts';

const site = await mailedNewsroomForFile();
const { admin } = site;
const asking = { isOn: true, appeal: 'Keep <us> going.', prices: [10, 2.5] };

async function give(reader, pledge) {
  const { insertedId, clientSecret } = ok(await reader.post('/support', pledge));
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  return insertedId;
}

test('a paper asks for support only once an admin has switched it on', async () => {
  const { path } = ok(await admin.get(`/approvedArticles/${await site.publish()}`));
  const page = async () => (await site.visitor().page(path)).text;
  expect(await page()).not.toContain('href="/support');
  expectProblem(await admin.post('/support', { price: 5 }), 409, /not asking/);

  const { version } = ok(await admin.get('/support/settings'));
  expectFieldError(await admin.put('/support/settings', { ...asking, prices: [0.1] }), 'prices', /\$0.50/);
  expect(ok(await admin.put('/support/settings', { ...asking, seenVersion: version })).prices).toEqual([
    2.5, 10,
  ]);
  expectProblem(await admin.put('/support/settings', { ...asking, seenVersion: version }), 409);
  for (const part of ['href="/support"', 'href="/support?from=', 'Keep &lt;us&gt; going.'])
    expect(await page()).toContain(part);
});

test.each([
  [0.49, /at least \$0.50/],
  [-5, /at least/],
  [1e11, /must not exceed/],
  [1.234, /two decimals/],
  ['5', /must be a number/],
])('an amount of %j is refused with the cause', async (price, message) => {
  expectFieldError(await admin.post('/support', { price }), 'price', message);
});

test('a single payment gets one receipt, is no pass, and can be refunded', async () => {
  const reader = await site.member();
  const id = await give(reader, { price: 7.77 });
  for (const answer of await atOnce(3, () => reader.patch(`/mySupport/${id}`)))
    expect(ok(answer)).toMatchObject({ state: 'succeeded', amount: 777, clientSecret: null });
  expect((await site.subjectsTo(reader.email)).filter((subject) => /receipt/.test(subject))).toHaveLength(1);
  expect(ok(await reader.get('/mySupport'))).toMatchObject([{ _id: id, purpose: 'support', amount: 777 }]);
  expect(ok(await admin.get('/revenue')).totals).toMatchObject([{ net: 777 }]);

  expect(await accessOf(site, reader)).toBeNull();
  expectProblem(await reader.patch(`/userSubscriptionInfo/${reader.email}`), 402);
  expect(ok(await reader.patch('/myCheckout', { plan: '5days' })).payment).toBeNull();
  const receipt = (await reader.page(`/receipts/${id}`)).text;
  expect(receipt).toContain('It buys no access');
  expect(receipt).not.toContain('Every premium article');

  ok(await admin.post(`/payments/${id}/refund`));
  expect(ok(await reader.patch(`/mySupport/${id}`)).state).toBe('refunded');
});

test('monthly support opens nothing, runs beside a subscription, and outlasts the asking', async () => {
  const reader = await site.member();
  await give(reader, { price: 3, renews: 'month' });
  expect(await accessOf(site, reader)).toBeNull();
  expectProblem(await reader.post('/support', { price: 4, renews: 'month' }), 409, /every month already/);

  ok(await admin.put('/support/settings', { ...asking, isOn: false }));
  await offerRenewingPlans(site);
  await passTime(site, 32 * day, reader);
  expect(ok(await reader.get('/mySupport')).map(({ amount }) => amount)).toEqual([300, 300]);
  expect(await accessOf(site, reader)).toBeNull();

  await subscribe(reader);
  expect(ok(await reader.delete('/subscription?purpose=support')).renewsAt).toBeNull();
  expect(ok(await reader.get('/subscription'))).toMatchObject({ status: 'active', endsAt: null });
});
