import { beforeAll, describe, expect, test, vi } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { declinedCard, goodCard, publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile({ env: { RATE_LIMITS: 'on', TRUST_PROXY: 'true' } });
const { admin } = site;
const { db } = site.platform;
const formula = '=HYPERLINK("x"), Zürich';

ok(await admin.patch('/site/settings', { timeZone: 'Europe/Berlin' }));
ok(await admin.post('/publishers', { publisherName: '@Herald', publisherImage: remotePicture }));
const [writer, early, late, refunded] = await atOnce(4, () => site.member());
const free = await site.publish({ articleTitle: 'Free' });
const scoop = await site.publish({ articleTitle: formula, author: writer, isPremium: true });
const essay = await site.publish({ articleTitle: '-Essay', publisherName: '@Herald', isPremium: true });

let clients = 0;
/** Each view comes from an address of its own, unless it names one. */
function view(id, { by = site.visitor(), referrer, ...headers } = {}) {
  const query = referrer ? `?referrer=${encodeURIComponent(referrer)}` : '';
  return by.patch(`/approvedArticles/${id}/view${query}`, undefined, {
    'x-forwarded-for': `2001:db8:${(++clients).toString(16)}::1`,
    ...headers,
  });
}

/** Stops the clock at a moment. */
function at(instant) {
  site.clock.now = () => new Date(instant);
}

/** Sessions follow the real clock, so those of the cast are made to last. */
await db.updateTable('sessions').set({ expiresAt: '2100-01-01T00:00:00.000Z' }).execute();

async function pay(reader, period, from, card = goodCard) {
  const { clientSecret } = ok(
    await reader.post('/create-payment-intent', { packagePrice: { period }, from }),
  );
  await reader.post('/test-payments/confirm', { clientSecret, card });
  await atOnce(2, () => reader.patch(`/userSubscriptionInfo/${reader.email}`));
}

const figures = (views, paywallViews, passReads, purchases) => ({
  views,
  paywallViews,
  passReads,
  purchases,
});
const dollars = (amount) => [{ amount, currency: 'usd' }];

// Berlin's clocks go back on 25 October 2076, which makes that day 25 hours long.
describe('a scripted October in Berlin', () => {
  const october = 'from=2076-10-01&to=2076-10-31';
  const reportOf = async (reader, query = '') => ok(await reader.get(`/analytics/report?${october}${query}`));
  const csvOf = (reader, table) => reader.get(`/analytics/report.csv?${october}&table=${table}`);

  beforeAll(async () => {
    const scoopPath = ok(await admin.get(`/approvedArticles/${scoop}`)).path;
    at('2076-09-30T21:59:59.999Z');
    await view(free, { referrer: 'september.example' });
    await pay(late, '1minute', scoopPath);
    at('2076-09-30T22:00:00.000Z');
    await view(free, { referrer: 'https://WWW.Search.example/find?q=private' });

    for (let date = 1; date <= 31; date++) {
      at(Date.UTC(2076, 9, date, 12));
      await Promise.all([
        view(free, { referrer: 'search.example' }),
        view(scoop, { referrer: date % 2 ? 'social.example' : site.url }),
        view(scoop, { referrer: 'crawler.example', 'user-agent': 'Googlebot/2.1' }),
      ]);
      if (date === 5) await atOnce(25, () => view(free, { 'x-forwarded-for': '192.0.2.7' }));
      if (date === 10) {
        await view(scoop, { by: early });
        await pay(early, '10days', scoopPath, declinedCard);
        await pay(early, '10days', scoopPath);
        await atOnce(3, () => view(scoop, { by: early }));
        await Promise.all([writer, admin].map((by) => view(scoop, { by })));
        await view(free, { by: early });
      }
      if (date === 11) await Promise.all([scoop, essay].map((id) => view(id, { by: early })));
      if (date === 15) {
        await pay(refunded, '10days', `/articlesDetails/${essay}`);
        ok(await admin.post(`/payments/${ok(await admin.get('/payments'))[0]._id}/refund`));
        await view(essay, { by: refunded });
        ok(await refunded.post('/create-payment-intent', { packagePrice: { price: 5 }, from: scoopPath }));
      }
      if (date === 21) await view(essay, { by: early, referrer: '198.51.100.4' });
      if (date === 24) {
        at('2076-10-24T22:00:00.000Z');
        await view(free);
      }
      if (date === 25) {
        at('2076-10-25T22:59:59.999Z');
        await view(free);
        await pay(late, '1minute', `/articlesDetails/${essay}`);
        at('2076-10-25T23:00:00.000Z');
        await view(free);
        await pay(late, '1minute', '/articles/%E0%A4%A');
      }
      if (date % 8 === 0) await site.catchUp();
    }
    at('2076-10-31T22:59:59.999Z');
    await view(free);
    at('2076-10-31T23:00:00.000Z');
    await view(free);
    await pay(late, '1minute', scoopPath);
    await site.catchUp();
  });

  test('each day has exactly its views and purchases, without crawlers and floods', async () => {
    const unusual = {
      1: figures(3, 1, 0, 0),
      5: figures(22, 1, 0, 0),
      10: figures(9, 2, 1, 1),
      11: figures(4, 1, 2, 0),
      15: figures(3, 2, 0, 0),
      21: figures(3, 2, 0, 0),
      25: figures(4, 1, 0, 1),
      26: figures(3, 1, 0, 1),
      31: figures(3, 1, 0, 0),
    };
    const { days, totals } = await reportOf(admin);
    expect(days).toEqual(
      Array.from({ length: 31 }, (_, index) => ({
        day: `2076-10-${String(index + 1).padStart(2, '0')}`,
        ...(unusual[index + 1] ?? figures(2, 1, 0, 0)),
      })),
    );
    expect(totals).toEqual(figures(98, 34, 3, 3));
  });

  test('articles, referrers and shares of the revenue are exact', async () => {
    const report = await reportOf(admin);
    expect(report.articles).toMatchObject([
      { _id: free, ...figures(57, 0, 0, 0) },
      { _id: scoop, ...figures(38, 32, 2, 1) },
      { _id: essay, ...figures(3, 2, 1, 1) },
    ]);
    expect(report.bestSellers.map(({ _id }) => _id).sort()).toEqual([scoop, essay].sort());
    expect(report.referrers).toEqual([
      { host: 'search.example', views: 32 },
      { host: 'social.example', views: 16 },
      { host: 'Other sites', views: 1 },
    ]);
    expect(report.revenue).toEqual(dollars(4500));
    expect(report.publishers).toMatchObject([
      { publisherName, ...figures(95, 32, 2, 1), share: 2 / 3, revenue: dollars(3000) },
      { publisherName: '@Herald', ...figures(3, 2, 1, 1), share: 1 / 3, revenue: dollars(1500) },
    ]);
  });

  test('an author gets their own figures and no money, whatever they ask for', async () => {
    expect(await reportOf(writer, '&of=paper')).toMatchObject({
      of: 'mine',
      totals: figures(38, 32, 2, 1),
      revenue: [],
      articles: [{ _id: scoop }],
      bestSellers: [{ _id: scoop }],
      referrers: [{ host: 'social.example', views: 16 }],
      publishers: [{ publisherName, ...figures(38, 32, 2, 1), share: null, revenue: [] }],
    });
    expect((await reportOf(early)).totals).toEqual(figures(0, 0, 0, 0));
    expect((await reportOf(admin, '&of=mine')).totals).toEqual(figures(60, 2, 1, 1));
    for (const table of ['articles', 'publishers', 'referrers'])
      expect((await csvOf(writer, table)).text.trim().split('\r\n')).toHaveLength(2);
  });

  test('a download is UTF-8 for Excel, keeps formulas as text and stays out of caches', async () => {
    const { text, headers } = await csvOf(admin, 'publishers');
    expect(text).toBe(
      '\uFEFF"Publisher","Views","Paywall views","Pass reads","Purchases",' +
        '"Share of pass reads (%)","Share of revenue (USD)"\r\n' +
        `"${publisherName}",95,32,2,1,66.67,30\r\n"'@Herald",3,2,1,1,33.33,15\r\n`,
    );
    expect(headers.get('content-type')).toBe('text/csv; charset=utf-8');
    expect(headers.get('cache-control')).toBe('no-store');
    expect((await csvOf(admin, 'articles')).text).toContain(`\r\n"'=HYPERLINK(""x""), Zürich",`);
    expect((await csvOf(admin, 'days')).text).toContain('\r\n"2076-10-25",4,1,0,1\r\n');
  });

  test('the tables hold a row for each day and article, and no address', async () => {
    const tables = ['articleViews', 'publisherViews', 'referrerViews'];
    const rows = await Promise.all(tables.map((table) => db.selectFrom(table).selectAll().execute()));
    expect(rows.map(({ length }) => length)).toEqual([33 + 31 + 3, 33 + 3, 32 + 16 + 1]);
    expect(JSON.stringify([rows, site.logLines])).not.toMatch(/2001:db8|192\.0\.2|198\.51|private/);
  });

  test("deleting an article leaves the month's totals and shares as they were", async () => {
    const before = await reportOf(admin);
    ok(await admin.patch(`/removePremium/${essay}`));
    ok(await admin.delete(`/myArticles/${essay}`));
    ok(await admin.delete(`/binnedArticles/${essay}`));
    const after = await reportOf(admin);
    expect(after.articles).toHaveLength(2);
    expect(after.days).toEqual(before.days);
    expect(after.publishers.map(({ revenue }) => revenue)).toEqual([dollars(3000), dollars(1500)]);
  });
});

describe('counting', () => {
  async function reportOfToday() {
    await site.catchUp();
    return ok(await admin.get('/analytics/report')).days.at(-1);
  }

  test("a visitor's view asks the database nothing and sets no cookie, yet follows the desk at once", async () => {
    at('2077-01-01T12:00:00.000Z');
    const id = await site.publish();
    await view(id);
    ok(await admin.patch(`/makePremium/${id}`));
    await view(id);
    await site.catchUp();

    const reads = vi.spyOn(db, 'selectFrom');
    const { body, headers } = await view(id, { referrer: 'search.example' });
    expect(reads.mock.calls.flat().filter((table) => ['articles', 'sessions'].includes(table))).toEqual([]);
    reads.mockRestore();
    expect([body, headers.get('set-cookie')]).toEqual([
      { modifiedCount: 1, views: 3, viewsInWords: '3 views' },
      null,
    ]);

    ok(await admin.patch(`/unpublishArticles/${id}`));
    expectProblem(await view(id), 404);
    expect(await reportOfToday()).toMatchObject(figures(3, 2, 0, 0));
  });

  test('a cookie sent from elsewhere earns no pass read', async () => {
    at('2077-01-02T12:00:00.000Z');
    await pay(early, '5days');
    ok(await view(scoop, { by: early, 'x-xsrf-token': undefined }));
    expect(await reportOfToday()).toMatchObject({ views: 1, passReads: 0 });
  });

  test('a view by gift link met no paywall, unless the link is made up', async () => {
    at('2077-01-02T23:00:00.000Z');
    const gift = ok(await admin.put(`/approvedArticles/${scoop}/myGift`)).gift.path.replace('/gift/', '');
    const open = async (reader, gift) => ok(await reader.patch(`/approvedArticles/${scoop}/view`, { gift }));
    await open(site.visitor(), gift);
    await open(refunded, gift);
    await open(site.visitor(), `x${gift}`);
    expect(await reportOfToday()).toMatchObject(figures(3, 1, 0, 0));
    expect(site.logLines.join()).not.toContain(gift);
  });

  test('invented referrers fill 500 rows of a day, and the rest count together', async () => {
    at('2077-01-03T12:00:00.000Z');
    const rows = Array.from({ length: 498 }, (_, n) => ({
      day: '2077-01-03',
      authorId: '',
      host: `${n}.example`,
      views: 1,
    }));
    await db.insertInto('referrerViews').values(rows).execute();
    for (const referrers of [
      ['a', 'b', 'c', 'd'],
      ['a', 'e'],
    ]) {
      for (const name of referrers) await view(free, { referrer: `${name}.example` });
      await site.catchUp();
    }
    const { text } = await admin.get('/analytics/report.csv?table=referrers&from=2077-01-03');
    const lines = text.trim().split('\r\n').slice(1);
    expect(lines.slice(0, 2)).toEqual(['"Other sites",3', '"a.example",2']);
    expect(lines).toHaveLength(501);
  });

  test('views that could not be written are written later, once', async () => {
    at('2077-01-04T12:00:00.000Z');
    await db.schema.alterTable('publisherViews').renameTo('lostViews').execute();
    await view(free);
    await site.catchUp();
    await view(free);
    await db.schema.alterTable('lostViews').renameTo('publisherViews').execute();
    expect((await reportOfToday()).views).toBe(2);
  });

  test.each([
    ['from=2076-10-02&to=2076-10-01', /later than To/],
    ['from=2075-01-01&to=2076-01-02', /366 days/],
    ['from=2076-02-30', /a date like/],
    ['from=0001-01-01', /this century/],
  ])('the range %s is refused with its reason', async (range, reason) => {
    expectFieldError(await admin.get(`/analytics/report?${range}`), 'from', reason);
  });
});
