import { expect, test } from 'vitest';
import { formatMoney } from '#contract/money.ts';
import { defaultPlans } from '#contract/plans.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, newsroomForFile } from '../support/fixtures.ts';
import { goodCard } from '../support/newsroom.ts';
import { priceList } from '../support/plans.ts';

const site = await newsroomForFile();
const save = (body) => site.admin.put('/plans', body);
const start = (reader, packagePrice) => reader.post('/create-payment-intent', { packagePrice });
const monthly = {
  label: 'Month',
  tier: 'Regular',
  price: 9,
  length: 30,
  unit: 'day',
  features: ['Everything'],
  button: 'Join',
};
const only = (fields, currency = 'usd') => ({ currency, plans: [{ ...monthly, ...fields }] });

test('saving the default plans changes nothing about them', async () => {
  expect(ok(await save(priceList()))).toEqual(defaultPlans);
});

test.each([
  ['usd', 19.99, 1999, '$19.99'],
  ['usd', 0.5, 50, '$0.50'],
  ['usd', 999_999.99, 99_999_999, '$999,999.99'],
  ['idr', 1_200_000, 120_000_000, 'IDR 1,200,000'],
  ['idr', 9_999_999_999.99, 999_999_999_999, 'IDR 9,999,999,999.99'],
  ['GBP', 0.3, 30, '£0.30'],
  ['jpy', 500, 500, '¥500'],
  ['mga', 9000, 9000, 'MGA 9,000'],
  ['isk', 900, 90_000, 'ISK 900'],
  ['ugx', 5000, 500_000, 'UGX 5,000'],
  ['huf', 1750.5, 175_050, 'HUF 1,750.50'],
  ['twd', 150, 15_000, 'NT$150'],
  ['rsd', 600, 60_000, 'RSD 600'],
  ['kwd', 5.12, 5120, 'KWD 5.120'],
])('%s %d is charged as %i and reads %s', async (currency, price, amount, written) => {
  ok(await save(only({ price }, currency)));
  const intent = ok(await start(site.admin, { price }));
  expect(intent).toMatchObject({ amount, currency: currency.toLowerCase() });
  expect(formatMoney(intent).replace('\u00a0', ' ')).toBe(written);
});

test.each([
  [only({ price: 0.49 }), /at least \$0\.50/],
  [only({ price: -5 }), /at least/],
  [only({ price: 174 }, 'huf'), /at least HUF.175/],
  [only({ price: 10_000_000_000 }), /not exceed \$9,999,999,999\.99/],
  [only({ price: 4.999 }), /two decimals in USD/],
  [only({ price: 5.124 }, 'kwd'), /two decimals in KWD/],
  [only({ price: 500.5 }, 'jpy'), /whole number in JPY/],
  [only({ price: 900.5 }, 'isk'), /whole number in ISK/],
  [only({ price: '9' }), /must be a number/],
  [only({ length: 0 }), /Length/],
  [only({ length: 3651 }), /3,650/],
  [only({ label: ' ' }), /Label/],
  [only({ features: [...'abcdefghi'] }), /at most 8/],
  [{ currency: 'usd', plans: [] }, /at least one/],
  [priceList({ '10days': { price: 20 } }), /differ from that of 5 Days Plan/],
  [priceList({ '10days': { value: '5days' } }), /share a value/],
])('a list that cannot be sold is refused (%#)', async (body, message) => {
  expectFieldError(await save(body), 'plans', message);
});

test.each(['xxx', 'dollars', '', 5])('%j is no currency', async (currency) => {
  expectFieldError(await save(only({ price: 0 }, currency)), 'currency');
});

test('new plans get values of their own', async () => {
  const plans = [monthly, { ...monthly, price: 12, value: '30days' }, { ...monthly, price: 2, length: 1 }];
  const saved = ok(await save({ currency: 'usd', plans }));
  expect(saved.map(({ value }) => value)).toEqual(['30days-2', '30days', '1day']);
});

test('the front page and its questions follow the plans at once', async () => {
  await site.publish();
  ok(await save(priceList()));
  expect((await site.visitor().page('/')).text).toContain('for testing');
  ok(await save(only({ price: 7.5 }, 'eur')));
  const { text } = await site.visitor().page('/');
  expect(text).toContain('€7.50');
  expect(text).toContain('every premium article for 30 days');
  expect(text).not.toMatch(/for testing|10 Days Plan/);
});

test('a payment in flight keeps its price, length and name when its plan is replaced', async () => {
  ok(await save(priceList()));
  const reader = await site.member();
  const { clientSecret } = ok(await start(reader, { period: '5days' }));
  ok(await save(only({ price: 900, value: '5days' }, 'jpy')));
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  ok(await reader.patch(`/userSubscriptionInfo/${reader.email}`));

  expect(Math.round(ok(await reader.get('/me')).passSecondsLeft / 86_400)).toBe(5);
  const [{ payment }] = ok(await reader.get('/myPasses'));
  const sold = { planLabel: '5 Days Plan', amount: 2000, currency: 'usd', minutes: 7200 };
  expect(ok(await reader.get(`/receipts/${payment._id}`))).toMatchObject(sold);
});
