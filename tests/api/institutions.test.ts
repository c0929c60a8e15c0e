import { expect, onTestFinished, test } from 'vitest';
import { calendarDay, day, hour } from '#server/platform/clock.ts';
import { dataAddressOf } from '../support/addresses.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, idsOf, siteForTest } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';

const site = await mailedNewsroomForFile({ TRUST_PROXY: 'true' });
const { admin } = site;

const marker = 'ZEBRAMARKER';
const articleDescription = `${'The harbour reopened this morning. '.repeat(12)}${marker}`;
const story = await site.publish({ isPremium: true, articleDescription });
const { path } = ok(await admin.get(`/approvedArticles/${story}`));
const networks = ['192.0.2.0/24', '198.51.100.10 - 198.51.100.20', '2001:db8:1::/48'];
const from = (address) => ({ 'x-forwarded-for': address });

async function open(terms) {
  const { insertedId } = ok(await admin.post('/institutions', { name: 'Harbour College', ...terms }));
  onTestFinished(() => admin.delete(`/institutions/${insertedId}`));
  return insertedId;
}

async function verified(email) {
  const reader = await site.member('A Student', email);
  ok(await reader.post('/auth/verify-email', { token: await site.mailedToken(email, 'verifyEmail') }));
  return reader;
}

async function follow(id, address, reader = site.visitor()) {
  const { headers } = await reader.get(`/library/${id}`, from(address));
  return Object.assign(reader, { landing: headers.get('location'), headers });
}

/** The page and the call must agree. */
async function reads(reader) {
  const page = await reader.page(path);
  expect((await reader.get(`/approvedArticles/${story}`)).text.includes(marker)).toBe(
    page.text.includes(marker),
  );
  return page.text.includes(marker);
}

test('a domain opens premium articles to its verified addresses alone, until it is withdrawn', async () => {
  const id = await open({ domain: '@Harbour.example' });
  const student = await verified('ada@harbour.example');
  expect(await reads(student)).toBe(true);
  expect(await reads(await verified('ada@law.harbour.example'))).toBe(true);
  expect(await reads(await site.member('A Stranger', 'eve@harbour.example'))).toBe(false);
  expect(await reads(await verified('eve@notharbour.example'))).toBe(false);
  expect(await reads(await verified('harbour.example@harbour.example.com'))).toBe(false);

  const me = ok(await student.get('/me'));
  expect(me).toMatchObject({ groupName: 'Harbour College', subscriptionPeriod: null });
  expect(me.permissions).toContain('premium.read');
  expect(me.permissions).not.toContain('premium.give');

  ok(await admin.delete(`/institutions/${id}`));
  expect(await reads(student)).toBe(false);
  expect(ok(await admin.get('/audit?kind=money'))[0]).toMatchObject({
    action: 'institution.withdrawn',
    detail: 'Harbour College',
  });
});

test("a library's link works from its ranges, and elsewhere says why not", async () => {
  const id = await open({ networks });
  for (const address of ['192.0.2.255', '::ffff:192.0.2.1', '198.51.100.20', '2001:db8:1:5::9']) {
    const guest = await follow(id, address);
    expect([guest.landing, await reads(guest)], address).toEqual(['/library', true]);
  }
  // Only the last hop is the proxy's word. What stands before it came from the client.
  for (const address of [
    '192.0.3.0',
    '198.51.100.21',
    '2001:db8:2::1',
    '192.0.2.1, 203.0.113.7',
    'unknown',
  ]) {
    const outsider = await follow(id, address);
    expect([outsider.cookies.size, await reads(outsider)], address).toEqual([0, false]);
  }
  const outsider = await follow(id, '203.0.113.7');
  expect((await outsider.page(outsider.landing)).text).toMatch(/Outside the Library.*203\.0\.113\.7/s);
  expect((await follow('none', '192.0.2.1')).landing).toBe('/library?refused=unknown');
});

test('a proxy that is not trusted earns nobody a day, even where a range includes it', async () => {
  const direct = await siteForTest();
  const { insertedId } = ok(
    await direct.admin.post('/institutions', { name: 'Here', networks: ['127.0.0.0/8'] }),
  );
  const proxied = await follow(insertedId, '127.0.0.5', direct.visitor());
  expect([proxied.landing, proxied.cookies.size]).toEqual(['/library?refused=proxy', 0]);
  expect((await direct.visitor().get(`/library/${insertedId}`)).headers.get('location')).toBe('/library');
});

test("a library's guest is not signed in", async () => {
  const guest = await follow(await open({ networks }), '192.0.2.1');
  expectProblem(await guest.get('/me'), 401);
  expectProblem(await guest.post('/jwt'), 401);
  expect((await guest.page('/profilePage')).headers.get('location')).toMatch(/^\/signIn/);
  expect((await guest.page('/signIn')).status).toBe(200);
  const { text } = await guest.page(path);
  expect(text).toContain('Sign up');
  expect(text).not.toMatch(/page-facts|account-menu|Dashboard/);
  expect((await guest.page('/premiumArticles')).status).toBe(200);
  expect(idsOf(ok(await guest.get('/premiumArticles')))).toEqual([story]);
});

test('a member at the library reads as themselves', async () => {
  const member = await follow(await open({ networks }), '192.0.2.1', await site.member());
  expect(await reads(member)).toBe(true);
  expect(ok(await member.get('/me')).groupName).toBe('Harbour College');
});

test('what a guest reads reaches no visitor, member, feed, letter or shared cache', async () => {
  const guest = await follow(await open({ networks }), '192.0.2.1');
  expect(guest.headers.get('cache-control')).toBe('no-store');
  expect(guest.headers.get('set-cookie')).toMatch(/broadsheet\.session_token.*Max-Age=86400.*HttpOnly/);
  const feeds = ['/feed.xml', '/sitemap.xml', '/news-sitemap.xml'];
  const pages = [
    path,
    '/',
    '/allArticles',
    '/premiumArticles',
    '/search?q=harbour',
    dataAddressOf('/library'),
  ];
  const calls = [`/api/approvedArticles/${story}`, '/api/approvedArticles', '/api/search?q=harbour'];
  const others = [site.visitor(), await site.member()];
  for (const address of [...pages, ...calls]) {
    const { status, headers } = await guest.page(address);
    expect(`${status} ${headers.get('cache-control')}`, address).toMatch(/^200 (private|no-store)/);
    for (const other of others)
      expect((await other.page(address, from('192.0.2.1'))).text, address).not.toContain(marker);
  }
  for (const address of feeds) expect(ok(await guest.page(address)), address).not.toContain(marker);
  expect(await reads(guest)).toBe(true);
  await site.catchUp();
  expect(JSON.stringify(site.smtp.letters)).not.toContain(marker);
});

test('a changed cookie opens nothing', async () => {
  const guest = await follow(await open({ networks }), '192.0.2.1');
  const [[name, value]] = guest.cookies;
  const [id, endsAt, signature] = value.split('.');
  const other = await open({ networks });
  for (const changed of [
    `${id}.${Number(endsAt) + 1}.${signature}`,
    `${other}.${endsAt}.${signature}`,
    id,
    '%00',
  ]) {
    guest.cookies.set(name, changed);
    expect(await reads(guest), changed).toBe(false);
  }
});

test('withdrawing a library, or its ranges, ends the days that it has granted', async () => {
  const [first, second] = [await open({ networks }), await open({ networks })];
  const guests = [await follow(first, '192.0.2.1'), await follow(second, '192.0.2.1')];
  for (const guest of guests) expect(await reads(guest)).toBe(true);
  ok(await admin.delete(`/institutions/${first}`));
  ok(await admin.put(`/institutions/${second}`, { name: 'Harbour College', domain: 'only.example' }));
  for (const guest of guests) expect(await reads(guest)).toBe(false);
});

test('terms that cannot be meant are refused by their field', async () => {
  await open({ domain: 'taken.example' });
  const add = (terms) => admin.post('/institutions', { name: 'Harbour College', ...terms });
  expectFieldError(await add({}), 'domain', /domain, network ranges, or both/);
  expectFieldError(await add({ domain: '%.example' }), 'domain', /like example\.edu/);
  expectFieldError(await add({ domain: 'TAKEN.example' }), 'domain', /Another institution/, 409);
  for (const range of ['10.1', '192.0.2.0/33', '192.0.2.9-192.0.2.1'])
    expectFieldError(await add({ networks: [range] }), 'networks', /is not a range/);
  for (const range of ['192.0.2.0/2', '::/64', '2000::/3'])
    expectFieldError(await add({ networks: [range] }), 'networks', /too wide/);
  expectFieldError(await add({ networks, lastDay: '2030-02-30' }), 'lastDay', /must be a date/);
  expectFieldError(await add({ networks, lastDay: '2020-01-01' }), 'lastDay', /in the past/);
});

test("a guest's day ends after 24 hours, and all access with the last day", async () => {
  const lastDay = calendarDay(new Date(site.clock.now().getTime() + 2 * day), 'UTC');
  const id = await open({ domain: 'ending.example', networks, lastDay });
  const student = await verified('ada@ending.example');
  const guest = await follow(id, '192.0.2.1');
  site.clock.advance(23 * hour);
  expect(await reads(guest)).toBe(true);
  site.clock.advance(hour);
  expect(await reads(guest)).toBe(false);

  site.clock.advance(Date.parse(lastDay) + 23 * hour - site.clock.now().getTime());
  await follow(id, '192.0.2.1', guest);
  expect([await reads(guest), await reads(student)]).toEqual([true, true]);
  site.clock.advance(hour);
  expect([await reads(guest), await reads(student)]).toEqual([false, false]);
  expect((await follow(id, '192.0.2.1')).landing).toBe('/library?refused=ended');
  expect(ok(await admin.get('/institutions'))).toMatchObject([{ lastDay, isOpen: false }]);
});
