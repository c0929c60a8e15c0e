import { expect, onTestFinished, test } from 'vitest';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, siteForTest } from '../support/fixtures.ts';
import { buySeats, linkOf, sellSeats } from '../support/groups.ts';
import { buyPass, goodCard, password, publisherName, remotePicture } from '../support/newsroom.ts';
import { priceList } from '../support/plans.ts';

const usd = (amount) => [{ amount, currency: 'usd' }];
const owed = ({ statements }) => statements.map(({ payeeName, totals }) => [payeeName, totals[0].amount]);

/** In January 2077, with two writers who each have a premium story under a publisher of their own. */
async function paper({ env } = {}) {
  const site = await siteForTest({ env });
  const { admin } = site;
  const herald = ok(
    await admin.post('/publishers', { publisherName: '=Herald', publisherImage: remotePicture }),
  ).insertedId;
  const [ann, bob] = [await site.member('Ann'), await site.member('Bob')];
  const readers = await atOnce(3, () => site.member());
  const scoop = await site.publish({ author: ann, articleTitle: 'Scoop', isPremium: true });
  const essay = await site.publish({ author: bob, publisherName: '=Herald', isPremium: true });
  await site.platform.db.updateTable('sessions').set({ expiresAt: '2100-01-01T00:00:00.000Z' }).execute();
  const at = (day) => void (site.clock.now = () => new Date(`2077-${day}T12:00:00Z`));
  at('01-05');
  return {
    ...{ site, admin, herald, ann, bob, readers, scoop, essay, at },
    share: async (percent, among = 'publishers') => ok(await admin.put('/revenueShare', { percent, among })),
    async read(reader, ...ids) {
      for (const id of ids) ok(await reader.patch(`/approvedArticles/${id}/view`));
      await site.catchUp();
    },
    month: async (month) => ok(await admin.get(`/statementMonths/2077-${month}`)),
    close: (month) => admin.put(`/statementMonths/2077-${month}/closed`),
  };
}

test('a story’s share and its fee are divided among its bylines to the cent, a guest too', async () => {
  const { site, admin, ann, bob, readers, essay, at, share, read, month, close } = await paper();
  const bylines = [{ userId: ann.id }, { userId: bob.id }, { name: 'Pilot' }];
  const joint = await site.publish({ bylines, isPremium: true });
  await share(100, 'authors');
  for (const reader of [readers[0], ann]) await buyPass(reader);
  await read(readers[0], joint, essay);
  // A co-author's own read earns nothing.
  await read(ann, joint);
  const shares = [
    ['Bob', 4667],
    ['Ann', 1167],
    ['Pilot (guest)', 1166],
  ];
  expect(owed(await month('01'))).toEqual(shares);

  ok(await admin.post('/storyFees', { article: joint, to: 'author', amount: 100 }));
  ok(await admin.delete(`/myArticles/${joint}`));
  ok(await admin.delete(`/binnedArticles/${joint}`));
  at('02-02');
  ok(await close('01'));
  const closed = await month('01');
  expect(owed(closed)).toEqual([
    ['Bob', 4700],
    ['Ann', 1201],
    ['Pilot (guest)', 1199],
  ]);
  expect(closed.reads).toBe(2);
  expect(ok(await ann.get('/myStatements'))).toMatchObject([{ fees: [{ amount: 34 }] }]);
});

test('without a share there is nothing to see, close or add', async () => {
  const { admin, ann, scoop, close } = await paper();
  expect(ok(await admin.get('/revenueShare'))).toMatchObject({
    share: null,
    openMonth: null,
    closedMonths: [],
  });
  expectProblem(await close('01'), 409, /No share/);
  expectProblem(await admin.post('/storyFees', { article: scoop, to: 'author', amount: 1 }), 409, /No share/);
  for (const percent of [0, 101, 12.5, 'half'])
    expectFieldError(await admin.put('/revenueShare', { percent, among: 'authors' }), 'percent', /1 to 100/);
  expect(ok(await ann.page('/profilePage'))).not.toContain('My Statements');
  expect(ok(await admin.page('/dashboard/payments'))).not.toMatch(/recurring revenue|led to sign-ups/i);
});

test('only paid reads divide the pool, and each payee sees only their own closed statement', async () => {
  const { site, admin, herald, ann, bob, readers, scoop, essay, at, share, read, month, close } =
    await paper();
  const [first, second, guest] = readers;
  await share(33);
  await Promise.all([buyPass(first), buyPass(second)]);
  ok(await admin.post(`/users/${guest.id}/passes`, { length: 30, unit: 'day' }));
  await read(first, scoop, scoop, essay);
  await read(second, scoop);
  await read(guest, essay);
  ok(await admin.put(`/publishers/${herald}/payee`, { email: bob.email }));
  expectFieldError(
    await admin.put(`/publishers/${herald}/payee`, { email: 'no@example.com' }),
    'email',
    /No account/,
  );
  const fee = { article: `${site.url}/articles/scoop?x=1`, to: 'author', amount: 9000 };
  const { insertedId } = ok(await admin.post('/storyFees', fee));
  expectFieldError(
    await admin.post('/storyFees', { ...fee, article: '/articles/none' }),
    'article',
    /No live story/,
  );
  const mistake = ok(await admin.post('/storyFees', { ...fee, to: 'publisher' })).insertedId;
  ok(await admin.delete(`/storyFees/${mistake}`));

  const expected = [
    [publisherName, 1540],
    ['=Herald', 770],
    ['Ann', 9000],
  ];
  expect(owed(await month('01'))).toEqual(expected);
  expect(ok(await bob.get('/myStatements'))).toEqual([]);
  expectProblem(await close('01'), 409, /January 2077 is not over/);

  at('03-02');
  expectProblem(await close('02'), 409, /January 2077 is over and not closed/);
  expectProblem(await admin.delete('/revenueShare'), 409, /Close it first/);
  const closings = await atOnce(4, () => close('01'));
  expect(closings.map((answer) => ok(answer).modifiedCount).sort()).toEqual([0, 0, 0, 1]);
  expect(owed(await month('01'))).toEqual(expected);
  expectProblem(await admin.delete(`/storyFees/${insertedId}`), 409, /closed statement/);
  expect(ok(await admin.get('/statementMonths/2077-01/csv'))).toContain(
    `"2077-01","'=Herald","${bob.email}",1,"USD",7.7,0,7.7,`,
  );

  const [bobs, ...others] = ok(await bob.get('/myStatements'));
  expect([bobs, others]).toMatchObject([
    { payeeName: '=Herald', reads: 1, totals: usd(770), paidAt: null },
    [],
  ]);
  expectProblem(await ann.get(`/statements/${bobs._id}`), 404);
  const [feeOnly] = ok(await ann.get('/myStatements'));
  expect(ok(await ann.get(`/statements/${feeOnly._id}`)).division.pools).toEqual([]);
  expect(ok(await admin.put(`/statements/${bobs._id}/paid`)).modifiedCount).toBe(1);
  expect(ok(await admin.put(`/statements/${bobs._id}/paid`)).modifiedCount).toBe(0);
  expect(ok(await bob.get(`/statements/${bobs._id}`))).toMatchObject({
    paidAt: '2077-03-02T12:00:00.000Z',
    division: { reads: 3 },
  });
  expect(ok(await bob.page('/profilePage'))).toContain('My Statements');
  ok(await admin.delete(`/publishers/${herald}/payee`));
  expectProblem(await bob.get(`/statements/${bobs._id}`), 404);
});

test('a closed month never changes, and a refund larger than the next pool is carried on', async () => {
  const { admin, ann, readers, scoop, essay, at, share, read, month, close } = await paper();
  const [first, second] = readers;
  await share(50, 'authors');
  await buyPass(first);
  await read(first, scoop, essay);
  at('02-01');
  ok(await close('01'));
  const january = await month('01');
  expect(owed(january)).toEqual([
    ['Ann', 875],
    ['Bob', 875],
  ]);

  await share(10);
  ok(await admin.post(`/payments/${ok(await admin.get('/payments'))[0]._id}/refund`));
  await buyPass(second);
  await read(second, scoop);
  ok(await admin.patch('/site/settings', { timeZone: 'Pacific/Kiritimati' }));
  at('03-01');
  ok(await close('02'));
  expect(await month('01')).toEqual(january);
  expect(await month('02')).toMatchObject({
    pools: [
      { share: 350, corrections: [{ month: '2077-01', net: -3500, amount: -1750 }], carriedForward: -1400 },
    ],
    statements: [],
  });

  await share(100);
  await buyPass(second);
  await read(second, scoop);
  expect(await month('03')).toMatchObject({
    pools: [{ share: 3500, corrections: [], broughtForward: -1400, amount: 2100 }],
    statements: [{ payeeName: publisherName, totals: usd(2100) }],
  });

  ok(await admin.delete('/revenueShare'));
  ok(await ann.post('/me/deletion', { password }));
  expect(owed(await month('01'))).toEqual([
    ['A closed account', 875],
    ['Bob', 875],
  ]);
});

test('a seat earns a share and support does not, each currency has its pool, and payees are told', async () => {
  const smtp = await startSmtp();
  onTestFinished(smtp.stop);
  const { site, admin, ann, bob, readers, scoop, essay, at, share, read, month, close } = await paper(smtp);
  const [buyer, seated, supporter] = readers;
  await share(50, 'authors');
  await sellSeats(site);
  ok(await seated.put(`/invitations/${await linkOf(await buySeats(buyer, 2))}`));
  ok(await admin.put('/support/settings', { isOn: true, appeal: '', prices: [] }));
  for (const renews of [undefined, 'month']) {
    const { clientSecret } = ok(await supporter.post('/support', { price: 100, renews }));
    ok(await supporter.post('/test-payments/confirm', { clientSecret, card: goodCard }));
  }
  ok(await admin.post(`/users/${supporter.id}/passes`, { length: 30, unit: 'day' }));
  await read(supporter, essay);
  await read(seated, scoop, essay);
  await read(buyer, scoop);
  ok(await admin.put('/plans', { ...priceList(), currency: 'eur' }));
  await buyPass(await site.member());
  expect(ok(await admin.get('/revenue/subscribers'))).toMatchObject([
    { new: 1, subscribers: 1, supporters: 1, recurring: usd(11_600) },
  ]);

  ok(await bob.put('/me/mail', { wantsMail: false }));
  at('02-01');
  ok(await close('01'));
  const { pools, statements } = await month('01');
  expect(pools).toMatchObject([
    { currency: 'eur', net: 3500, amount: 1750 },
    { currency: 'usd', net: 1600, amount: 800 },
  ]);
  expect(statements).toMatchObject([
    { payeeName: 'Ann', reads: 2, totals: [{ amount: 1167, currency: 'eur' }, ...usd(533)] },
    { payeeName: 'Bob', reads: 1, totals: [{ amount: 583, currency: 'eur' }, ...usd(267)] },
  ]);
  expect(ok(await admin.get('/statementMonths/2077-01/csv')).match(/"EUR"|"USD"/g)).toHaveLength(4);

  ok(await close('01'));
  await site.catchUp();
  const letters = smtp.letters.filter(({ subject }) => subject === 'Your statement for January 2077');
  expect(letters).toHaveLength(1);
  expect(smtp.lettersTo(ann.email)).toContain(letters[0]);
  for (const part of ['€11.67', '$5.33', `/statements/${statements[0]._id}`])
    expect(letters[0].text).toContain(part);
});
