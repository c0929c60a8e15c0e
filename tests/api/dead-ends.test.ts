import { expect, test } from 'vitest';
import { minute } from '#server/platform/clock.ts';
import { newToken } from '#server/platform/tokens.ts';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { addConfirmedSubscriber } from '../support/subscribers.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const asBrowser = { accept: 'text/html,*/*;q=0.8', 'sec-fetch-dest': 'document' };

const headingIn = ({ text }) => /<h1[^>]*>(.*?)<\/h1>/.exec(text)?.[1];
const headingAt = async (path, client = visitor) => headingIn(await client.page(path));

async function subscribe(email) {
  const { db } = site.platform;
  await addConfirmedSubscriber(db, { email, frequency: 'daily' }, site.clock.now());
  const row = db.selectFrom('subscribers').select('token').where('email', '=', email);
  return (await row.executeTakeFirst()).token;
}

const subscriptionOf = async (token) =>
  ok(await visitor.get(`/digest/subscription?token=${token}`)).subscription;

test.each(['/digest/unsubscribe', '/digest/confirm', '/resetPassword', '/verifyEmail', '/setup'])(
  'a link to %s that was cut off or damaged says so, and not that it is spent',
  async (path) => {
    const token = newToken();
    for (const query of ['', '?tok', '?token=', `?token=${token.slice(0, 20)}`, `?token=${token}).`]) {
      expect(await headingAt(path + query)).toBe('This Link Is Incomplete');
    }
    expect(await headingAt(`${path}?token=${token}`)).toBe('This Link No Longer Works');
  },
);

test('a cut-off link unsubscribes nobody, and neither its page nor its call says that it has', async () => {
  const token = await subscribe('stays@example.com');
  const query = `?token=${token.slice(0, -1)}`;
  expectProblem(await visitor.post(`/digest/unsubscribe${query}`), 400, /incomplete/);
  expectProblem(await visitor.post(`/digest/leave${query}`), 400, /incomplete/);
  expect((await visitor.page(`/digest/unsubscribe${query}`)).text).toContain('not been unsubscribed');
  expect(await subscriptionOf(token)).not.toBeNull();
});

test('only leaving says You Are Unsubscribed, since an old link knows nothing of a newer subscription', async () => {
  const token = await subscribe('returns@example.com');
  for (let press = 0; press < 2; press++) {
    const left = await visitor.post(`/digest/leave?token=${token}`);
    expect(await headingAt(left.headers.get('location'))).toBe('You Are Unsubscribed');
  }
  await subscribe('returns@example.com');
  expect(await headingAt(`/digest/unsubscribe?token=${token}`)).toBe('This Link No Longer Works');
});

test.each(['/articles/100%-true', '/tags/%E0%A4%A', '/50%?off=50%', `/tags/${'x'.repeat(1200)}`])(
  "a mangled address gets the paper's own 404 page (%#)",
  async (path) => {
    const page = await visitor.page(path);
    expect([page.status, headingIn(page)]).toEqual([404, 'Page not found']);
    expect(page.text).toContain('The Test Post');
  },
);

test.each([
  ['GET', '/tags/nothing/feed.xml', 404],
  ['GET', '/sitemap-99.xml', 404],
  ['GET', '/pictures/none.webp', 404],
  ['GET', '/assets/none.js', 404],
  ['POST', '/signIn', 404],
  ['GET', '/api/digest/unsubscribe', 400],
  ['POST', '/api/digest/leave?token=cut', 400],
  ['GET', '/api/articles/100%-true', 400],
])('a refused %s %s is a page for a browser, and JSON for a program', async (method, path, status) => {
  const page = await visitor.fetch(method, path, undefined, asBrowser);
  expect([page.status, page.headers.get('content-type')]).toEqual([status, 'text/html; charset=utf-8']);
  expect(page.text).toContain('Back to Homepage');
  expectProblem(await visitor.fetch(method, path), status);
});

test('a program that accepts HTML still gets JSON from the API, and a page quotes markup as text', async () => {
  expectProblem(await visitor.get('/nothing', { accept: 'text/html, */*' }), 404);
  const form = { articleTitle: 'A', articleDescription: 'B', articleImage: '/api/avatars/A' };
  const page = await admin.post('/articles', { ...form, publisherName: '<b>&' }, asBrowser);
  expect(page.text).toContain('&lt;b&gt;&amp;');
});

test('a 403 tells a missing pass from a missing role', async () => {
  const reader = await site.member();
  expect((await reader.get('/premiumArticles')).body).toMatchObject({ status: 403, code: 'needs-pass' });
  expect((await reader.get('/users')).body).toMatchObject({ status: 403, code: 'needs-role' });
});

test('only somebody whose pass ran out reads that it has expired', async () => {
  const [never, lapsed, given] = [await site.member(), await site.passHolder('1minute'), await site.member()];
  const gift = ok(await admin.post(`/users/${given.id}/passes`, { length: 7, unit: 'day' }));
  ok(await admin.post(`/passes/${gift.insertedId}/withdraw`));
  site.clock.advance(2 * minute);

  for (const client of [visitor, never]) {
    const page = await client.page('/expiredSubscription');
    expect(headingIn(page)).toBe('Premium Articles Need a Pass');
    expect(page.text).not.toMatch(/(has|subscription) expired/i);
  }
  expect(await headingAt('/expiredSubscription', lapsed)).toBe('Your Subscription Has Expired');
  expect(await headingAt('/expiredSubscription', given)).toBe('Your Pass Was Withdrawn');
  expect(await headingAt('/expiredSubscription', admin)).toBe('Premium Articles Are Open to You');
});
