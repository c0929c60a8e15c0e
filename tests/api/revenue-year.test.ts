import { beforeAll, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile } from '../support/fixtures.ts';
import { goodCard, password, remotePicture } from '../support/newsroom.ts';
import { priceList } from '../support/plans.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const failsToRenew = '4000000000000341';
const months = Array.from({ length: 12 }, (_, index) => `2077-${String(index + 1).padStart(2, '0')}`);
const usd = (amount) => [{ amount, currency: 'usd' }];
const sum = (amounts) => amounts.reduce((total, { amount }) => total + amount, 0);

const { plans } = priceList();
const renewing = (value, price, renews) => ({ ...plans[0], value, label: value, price, renews });
ok(
  await admin.put('/plans', {
    currency: 'usd',
    plans: [...plans, renewing('monthly', 7.99, 'month'), renewing('yearly', 80, 'year')],
  }),
);
ok(await admin.patch('/site/settings', { timeZone: 'Europe/Berlin' }));
const stories = [];
for (const name of ['North', 'South', 'East']) {
  ok(await admin.post('/publishers', { publisherName: name, publisherImage: remotePicture }));
  stories.push(await site.publish({ articleTitle: name, publisherName: name, isPremium: true }));
}
await site.publish({ articleTitle: 'Free' });
const [loyal, yearly, leaver, failing, switcher, passer] = await atOnce(6, () => site.member());
await db.updateTable('sessions').set({ expiresAt: '2100-01-01T00:00:00.000Z' }).execute();

async function at(instant) {
  site.clock.now = () => new Date(instant);
  await site.catchUp();
}

async function subscribe(reader, plan, from) {
  const { clientSecret } = ok(await reader.post('/subscription', { plan, from }));
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  ok(await reader.post('/subscription/check', {}));
}

async function buyPass(reader, from) {
  const { clientSecret } = ok(
    await reader.post('/create-payment-intent', { packagePrice: { period: '10days' }, from }),
  );
  ok(await reader.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  ok(await reader.patch(`/userSubscriptionInfo/${reader.email}`));
}

async function refundLast(reader) {
  const { _id } = ok(await admin.get('/payments?limit=100')).find(
    ({ readerEmail }) => readerEmail === reader.email,
  );
  ok(await admin.post(`/payments/${_id}/refund`));
}

let signUps = 0;
async function signUp(from) {
  const person = {
    name: 'Sample Reader',
    email: `new${++signUps}@example.com`,
    password,
    image: remotePicture,
  };
  ok(await site.visitor().post('/auth/sign-up/email', { ...person, from }));
}

/** What happens on the 10th of each month, once that day's renewals are in. */
const script = {
  async '2077-01'() {
    ok(await admin.put('/revenueShare', { percent: 35, among: 'publishers' }));
    await subscribe(loyal, 'monthly', '/articles/north');
    await subscribe(yearly, 'yearly', '/articles/free');
    await signUp('/articles/free');
    await signUp('/articles/free?utm_source=x');
    await signUp(`/subscriptions?plan=monthly&from=${encodeURIComponent('/articles/north')}`);
    await signUp(`/payment?article=${stories[2]}`);
    for (const nowhere of [undefined, '/', '/articles/%', '/articles/unknown']) await signUp(nowhere);
  },
  '2077-02': () => subscribe(leaver, 'monthly', '/articles/north'),
  async '2077-03'() {
    await subscribe(failing, 'monthly');
    await buyPass(passer, '/articles/south');
  },
  async '2077-04'() {
    ok(await leaver.delete('/subscription'));
    await refundLast(passer);
  },
  '2077-05': () => subscribe(switcher, 'monthly'),
  '2077-06': async () => ok(await failing.put('/test-payments/card', { card: failsToRenew })),
  '2077-08': async () => ok(await switcher.patch('/subscription', { plan: 'yearly' })),
  async '2077-09'() {
    await buyPass(passer, '/articles/south');
    await refundLast(passer);
  },
  async '2077-10'() {
    // The test gateway has neither tax nor disputes, so these two stand as Stripe would have left them.
    await buyPass(passer, '/articles/south');
    await db
      .updateTable('payments')
      .set({ taxAmount: 559 })
      .where('userId', '=', passer.id)
      .where('status', '=', 'succeeded')
      .execute();
    ok(await admin.post('/storyFees', { article: stories[0], to: 'publisher', amount: 12_345 }));
  },
  '2077-11': () =>
    db
      .updateTable('payments')
      .set({ status: 'disputed', checkAt: null })
      .where('taxAmount', '>', 0)
      .execute(),
  '2077-12': () =>
    db.updateTable('payments').set({ status: 'succeeded' }).where('taxAmount', '>', 0).execute(),
};

let subscribers, leading, revenue;
const closed = [];

beforeAll(async () => {
  for (const [index, month] of months.entries()) {
    await at(`${month}-10T12:00:00Z`);
    await script[month]?.();
    // Nobody reads in July.
    if (month !== '2077-07') {
      for (const id of stories) ok(await loyal.patch(`/approvedArticles/${id}/view`));
      for (const id of stories.slice(0, index % 3)) ok(await yearly.patch(`/approvedArticles/${id}/view`));
    }
    await at(`${month}-28T12:00:00Z`);
    if (index === 11) {
      const asked = ['/revenue/subscribers', '/revenue/stories', '/revenue'];
      [subscribers, leading, revenue] = await Promise.all(
        asked.map(async (path) => ok(await admin.get(path))),
      );
    }
    // The month is over in Berlin before it is in UTC.
    await at(Date.UTC(2077, index + 1, 1) - 30 * 60_000);
    ok(await admin.put(`/statementMonths/${month}/closed`));
    closed.push(ok(await admin.get(`/statementMonths/${month}`)));
  }
});

test('each month has the subscribers and the recurring revenue of the script', () => {
  const rows = subscribers
    .toReversed()
    .map((row) => [row.month, row.new, row.lost, row.subscribers, sum(row.recurring)]);
  // A monthly plan is 799, and a yearly one 666⅔.
  expect(rows).toEqual([
    ['2077-01', 2, 0, 2, 1466],
    ['2077-02', 1, 0, 3, 2265],
    ['2077-03', 1, 0, 4, 3064],
    ['2077-04', 0, 0, 4, 3064],
    ['2077-05', 1, 1, 4, 3064],
    ['2077-06', 0, 0, 4, 3064],
    ['2077-07', 0, 1, 3, 2265],
    ['2077-08', 0, 0, 3, 2132],
    ['2077-09', 0, 0, 3, 2132],
    ['2077-10', 0, 0, 3, 2132],
    ['2077-11', 0, 0, 3, 2132],
    ['2077-12', 0, 0, 3, 2132],
  ]);
  const gross = (12 + 3 + 4 + 3) * 799 + 2 * 8000 + 3 * 3500;
  expect(revenue.totals).toMatchObject([{ gross, refunded: 7000, disputed: 0, tax: 559, net: gross - 7559 }]);
});

test('a story gets its sign-ups, one sale for each subscription, and the renewals as revenue', async () => {
  expect(
    leading.map((row) => [row.articleTitle, row.isPremium, row.signUps, row.sales, row.revenue]),
  ).toEqual([
    ['North', true, 1, 2, usd(15 * 799)],
    ['Free', false, 2, 1, usd(8000)],
    ['South', true, 0, 1, usd(3500 - 559)],
    ['East', true, 1, 0, []],
  ]);
  expect(ok(await admin.get('/analytics/report?from=2077-01-01&to=2077-12-31')).totals.purchases).toBe(6);
});

test('each pool is 35% of the net revenue, with what changed since in a line of its own', () => {
  const rows = closed.map(({ pools: [pool] }) => [
    pool.net,
    pool.share,
    sum(pool.corrections),
    pool.broughtForward,
    pool.amount,
  ]);
  expect(rows).toEqual([
    [8799, 3079, 0, 0, 3079],
    [1598, 559, 0, 0, 559],
    [5897, 2063, 0, 0, 2063],
    [2397, 838, -1225, 0, -387],
    [2397, 838, 0, -387, 451],
    [2397, 838, 0, 0, 838],
    [1598, 559, 0, 0, 559],
    [8799, 3079, 0, 559, 3638],
    [799, 279, 0, 0, 279],
    [3740, 1309, 0, 0, 1309],
    [799, 279, -1030, 0, -751],
    [799, 279, 1030, -751, 558],
  ]);
});

test('the statements add up to their pool to the minor unit, and never change', async () => {
  for (const month of closed) {
    const [{ amount, carriedForward }] = month.pools;
    expect(sum(month.statements.flatMap(({ shares }) => shares)) + carriedForward, month.month).toBe(amount);
    expect(carriedForward, month.month).toBe(amount < 0 || month.month === '2077-07' ? amount : 0);
    expect(ok(await admin.get(`/statementMonths/${month.month}`))).toEqual(month);
  }
  expect(closed[9].statements.map(({ payeeName, reads, totals }) => [payeeName, reads, sum(totals)])).toEqual(
    [
      ['North', 1, 437 + 12_345],
      ['South', 1, 436],
      ['East', 1, 436],
    ],
  );
});
