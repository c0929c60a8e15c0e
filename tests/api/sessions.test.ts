import { expect, test } from 'vitest';
import { day, minute } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';

const site = await newsroomForFile();
const profile = { name: 'Renamed Reader', photoURL: null };
const signIn = (form, headers) => site.visitor().post('/auth/sign-in/email', form, headers);
const holderOf = (fields) => Object.assign(site.visitor(), fields);

test('an e-mail address alone earns no token', async () => {
  expectProblem(await site.visitor().post('/jwt', { email: site.admin.email }), 401);
});

test("a token is for the session's owner, whatever address is named", async () => {
  const reader = await site.member();
  const { token } = ok(await reader.post('/jwt', { email: site.admin.email }));
  expect(ok(await holderOf({ token }).get('/me'))).toMatchObject({ email: reader.email, isAdmin: false });
});

test('a token lasts 15 minutes and cannot earn the next one', async () => {
  const { token } = await (await site.member()).useToken();
  const script = holderOf({ token });
  expectProblem(await script.post('/jwt'), 401);
  site.clock.advance(14 * minute);
  ok(await script.get('/me'));
  site.clock.advance(minute);
  expectProblem(await script.get('/me'), 401);
});

test('an altered token or cookie is no identity', async () => {
  const reader = await (await site.member()).useToken();
  const [, claims] = reader.token.split('.');
  const unsigned = `${Buffer.from('{"alg":"none"}').toString('base64url')}.${claims}.`;
  for (const token of [unsigned, `${reader.token.slice(0, -8)}AAAAAAAA`, 'null', 'a.b.c']) {
    expectProblem(await holderOf({ token }).get('/me'), 401);
  }
  const [withoutSignature] = reader.cookies.get('broadsheet.session_token').split('.');
  const cookie = `broadsheet.session_token=${withoutSignature}`;
  expectProblem(await site.visitor().get('/me', { cookie }), 401);
});

test('signing out ends the cookie and its tokens at once', async () => {
  const reader = await (await site.member()).useToken();
  const copies = [holderOf({ token: reader.token }), holderOf({ cookies: new Map(reader.cookies) })];
  ok(await reader.post('/auth/sign-out'));
  expect([...reader.cookies.keys()]).toEqual(['broadsheet.browser']);
  for (const copy of copies) expectProblem(await copy.get('/me'), 401);
});

test('signing out ends the session even when the token has run out', async () => {
  const reader = await (await site.member()).useToken();
  const copy = holderOf({ cookies: new Map(reader.cookies) });
  site.clock.advance(16 * minute);
  ok(await reader.post('/auth/sign-out'));
  expectProblem(await copy.get('/me'), 401);
});

test('signing in again ends the session that the browser had', async () => {
  const reader = await site.member();
  const copy = holderOf({ cookies: new Map(reader.cookies) });
  ok(await reader.post('/auth/sign-in/email', { email: reader.email, password }));
  ok(await reader.get('/me'));
  expectProblem(await copy.get('/me'), 401);
});

test('a promotion holds at once for a token issued before it', async () => {
  const reader = await (await site.member()).useToken();
  expectProblem(await reader.get('/users'), 403);
  ok(await site.admin.patch(`/users/${reader.id}`));
  ok(await reader.get('/users'));
  expect(ok(await site.admin.patch(`/users/${reader.id}`))).toEqual({ modifiedCount: 0 });
});

test("a write that rests on the cookie needs the anti-forgery token or the site's own origin", async () => {
  const reader = await site.member();
  const write = (headers) => reader.patch('/me', profile, { 'x-xsrf-token': undefined, ...headers });
  expectProblem(await write({}), 403, /X-XSRF-TOKEN/);
  expectProblem(await write({ origin: 'https://elsewhere.example' }), 403);
  expectProblem(await write({ 'x-xsrf-token': site.admin.cookies.get('XSRF-TOKEN') }), 403);
  expectProblem(await reader.post('/jwt', undefined, { 'x-xsrf-token': undefined }), 403);
  expectProblem(await reader.post('/auth/sign-out', undefined, { 'x-xsrf-token': undefined }), 403);
  ok(await write({ origin: site.url }));
  ok(await write({ 'x-xsrf-token': reader.cookies.get('XSRF-TOKEN') }));
});

test.each([
  '/auth/sign-in/email',
  '/auth/sign-in/code',
  '/auth/sign-in/social',
  '/auth/sign-up/email',
  '/auth/verify-email',
  '/auth/confirm-email',
  '/auth/request-password-reset',
  '/auth/reset-password',
  '/digest/requests',
  '/setup',
])("another site's page cannot send %s", async (path) => {
  const person = { name: 'Reader', email: site.admin.email, password, image: '/api/avatars/R' };
  const form = { ...person, code: '1', token: 'a', provider: 'google', frequency: 'daily', siteName: 'Mine' };
  const answer = await site.visitor().post(path, form, { origin: 'https://elsewhere.example' });
  expectProblem(answer, 403, /own pages/);
});

test('the session cookie is hidden from scripts, and the anti-forgery cookie is not', async () => {
  const [session, antiForgery] = (await signIn({ email: site.admin.email, password })).headers.getSetCookie();
  expect(session).toMatch(/^broadsheet\.session_token=.*HttpOnly.*SameSite=Lax/);
  expect(antiForgery).toMatch(/^XSRF-TOKEN=.*SameSite=Lax/);
  expect(antiForgery).not.toContain('HttpOnly');
});

test('a visitor gets no cookie at all', async () => {
  const id = await site.publish();
  const visitor = site.visitor();
  const answers = [
    await visitor.page('/'),
    await visitor.page('/signIn'),
    await visitor.patch(`/approvedArticles/${id}/view`),
    await visitor.post('/jwt'),
    await visitor.post('/auth/sign-out'),
    await signIn({ email: site.admin.email, password: 'Wrong-pass1' }),
  ];
  expect(answers.flatMap(({ headers }) => headers.getSetCookie())).toEqual([]);
});

test('a wrong password and an unknown address get the same answer', async () => {
  const wrong = await signIn({ email: site.admin.email, password: 'Wrong-pass1' });
  expectProblem(wrong, 401, 'Email or Password invalid, please try again');
  for (const email of ['nobody@example.com', 'not an address']) {
    expect((await signIn({ email, password })).body).toEqual(wrong.body);
  }
});

test('a session survives a restart, and ends after 30 idle days or 180 in all', async () => {
  const own = await siteForTest();
  const idle = await own.member();
  await own.restart();
  ok(await idle.get('/me'));
  own.clock.advance(20 * day);
  ok(await own.admin.post('/jwt'));
  own.clock.advance(11 * day);
  ok(await own.admin.get('/me'));
  expectProblem(await idle.get('/me'), 401);
  for (let age = 31; age < 170; age += 20) {
    ok(await own.admin.post('/jwt'));
    own.clock.advance(20 * day);
  }
  expectProblem(await own.admin.post('/jwt'), 401);
});
