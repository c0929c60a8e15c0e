import { expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { siteForTest } from '../support/fixtures.ts';
import { buyPass, publisherName, remotePicture } from '../support/newsroom.ts';

test('insights count readers with and without a pass, now and 30 days ago', async () => {
  const site = await siteForTest();
  await site.passHolder('10days');
  site.clock.advance(31 * day);
  await buyPass(await site.passHolder('5days'), '5days');
  await site.passHolder('10days');
  await site.member();
  expect(ok(await site.visitor().get('/insights'))).toMatchObject({
    total: { now: 5, before: 2 },
    premium: { now: 2, before: 1 },
    normal: { now: 3, before: 1 },
  });
});

test("the dashboard's totals count articles by state and by publisher", async () => {
  const site = await siteForTest();
  ok(await site.admin.post('/publishers', { publisherName: 'Herald', publisherImage: remotePicture }));
  await site.submit(site.admin);
  await site.publish({ isPremium: true });
  ok(await site.visitor().patch(`/approvedArticles/${await site.publish()}/view`));
  await site.catchUp();
  expect(ok(await site.admin.get('/analytics/overview'))).toEqual({
    articles: 3,
    live: 2,
    waiting: 1,
    premium: 1,
    opinionsWaiting: 0,
    viewsLast30Days: 1,
    byPublisher: [
      { publisherName, articles: 3 },
      { publisherName: 'Herald', articles: 0 },
    ],
  });
});
