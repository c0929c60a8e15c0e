import { once } from 'node:events';
import { request } from 'node:http';
import { afterAll, expect, test } from 'vitest';
import { day, hour } from '#server/platform/clock.ts';
import { startSmtp } from '../stand-ins/smtp.ts';
import { switchOnSecondFactor } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';

const smtp = await startSmtp();
afterAll(smtp.stop);
const BROADSHEET_URL = 'http://paper.example';
const site = await newsroomForFile({ env: { ...smtp.env, BROADSHEET_URL, RATE_LIMITS: 'on' } });
const { db } = site.platform;
const fresh = 'Fresh-pass2';

const ask = (email) => site.visitor().post('/auth/request-password-reset', { email });
const reset = (token, chosen = fresh) =>
  site.visitor().post('/auth/reset-password', { token, password: chosen });
const signIn = ({ email }, given) => site.visitor().post('/auth/sign-in/email', { email, password: given });
const isVerified = async (reader) => ok(await reader.get('/me/standing')).emailVerified;
const rowsOf = (table, { id }) => db.selectFrom(table).selectAll().where('userId', '=', id).execute();

async function mailedToken({ email }, page) {
  await site.catchUp();
  const pattern = new RegExp(`^${BROADSHEET_URL}/${page}\\?token=(\\S+)$`, 'm');
  return pattern.exec(smtp.lettersTo(email).findLast(({ text }) => pattern.test(text)).text)[1];
}

async function resetToken(reader) {
  ok(await ask(reader.email));
  return mailedToken(reader, 'resetPassword');
}

async function addOtherWaysIn({ id: userId }) {
  const enabledAt = site.clock.now().toISOString();
  await db
    .insertInto('secondFactors')
    .values({ userId, encryptedKey: 'key', enabledAt, lastStep: 0 })
    .execute();
  await db
    .insertInto('identities')
    .values({ userId, service: 'firebase', subject: userId, isVerified: 0 })
    .execute();
}

test("the link of a sign-up verifies once, by POST, in the account's own session", async () => {
  const reader = await site.member();
  const token = await mailedToken(reader, 'verifyEmail');
  expect((await reader.page(`/verifyEmail?token=${token}`)).text).toContain(reader.email);
  expect(await isVerified(reader)).toBe(false);
  expectProblem(await reset(token), 410);
  ok(await reader.post('/auth/verify-email', { token }));
  expect(await isVerified(reader)).toBe(true);
  expectProblem(await reader.post('/auth/verify-email', { token }), 410);
  expectProblem(await reader.post('/me/verification'), 409, /already/);
});

test("without that session, verifying needs the account's password", async () => {
  const reader = await site.member();
  const token = await mailedToken(reader, 'verifyEmail');
  expectFieldError(await site.visitor().post('/auth/verify-email', { token }), 'password');
  expectFieldError(await site.admin.post('/auth/verify-email', { token, password: fresh }), 'password');
  expect(await isVerified(reader)).toBe(false);
  ok(await site.visitor().post('/auth/verify-email', { token, password }));
  expect(await isVerified(reader)).toBe(true);
});

test('a verification link expires, and a few more can be asked for', async () => {
  const reader = await site.member();
  const token = await mailedToken(reader, 'verifyEmail');
  site.clock.advance(day);
  expectProblem(await reader.post('/auth/verify-email', { token }), 410);
  expect(statusesOf(await atOnce(4, () => reader.post('/me/verification')))).toEqual([200, 200, 200, 429]);
  ok(await reader.post('/auth/verify-email', { token: await mailedToken(reader, 'verifyEmail') }));
});

test('a reset link works once, and ends every session and every other link', async () => {
  const reader = await site.member();
  const [other, token] = [await resetToken(reader), await resetToken(reader)];
  const address = `/resetPassword?token=${token}`;
  expect((await site.visitor().page(address)).text).toContain(reader.email);
  expectFieldError(await reset(token, 'weak'), 'password');
  expect(statusesOf(await atOnce(2, () => reset(token)))).toEqual([200, 410]);
  expectProblem(await reset(other), 410);
  expect((await site.visitor().page(address)).text).toContain('No Longer Works');
  expectProblem(await reader.get('/me'), 401);
  expectProblem(await signIn(reader, password), 401);
  ok(await reader.post('/auth/sign-in/email', { email: reader.email, password: fresh }));
  expect(await isVerified(reader)).toBe(true);
});

test('a reset link lasts an hour from when it leaves, and no table or log holds it', async () => {
  const reader = await site.member();
  smtp.refuse('message', 451);
  ok(await ask(reader.email));
  await site.catchUp();
  const waiting = await db.selectFrom('jobs').selectAll().execute();
  expect(JSON.stringify(waiting)).not.toContain('token');
  smtp.mend();
  site.clock.advance(2 * hour);
  const token = await mailedToken(reader, 'resetPassword');
  expect(ok(await site.visitor().get(`/auth/link?purpose=reset&token=${token}`)).email).toBe(reader.email);
  expect(JSON.stringify([await rowsOf('mailedLinks', reader), site.logLines])).not.toContain(token);
  site.clock.advance(hour);
  expectProblem(await reset(token), 410);
});

test('an address with no account gets the same answers and the same limit, and no mail', async () => {
  const answersFor = async (email) => (await atOnce(6, () => ask(email))).map(({ text }) => text).sort();
  const known = await answersFor(site.admin.email);
  expect(await answersFor('nobody@example.com')).toEqual(known);
  expect(known.filter((text) => text.includes('Too many'))).toHaveLength(1);
  await site.catchUp();
  expect(smtp.lettersTo('nobody@example.com')).toEqual([]);
});

test("the owner's reset leaves no way in for whoever registered their address", async () => {
  const stranger = await site.member();
  await addOtherWaysIn(stranger);
  const token = await resetToken(stranger);
  await Promise.all([
    reset(token).then(ok),
    signIn(stranger, password),
    stranger.put('/me/password', { currentPassword: password, password: 'Stays-in3' }),
  ]);
  for (const table of ['sessions', 'identities', 'secondFactors', 'codeChallenges']) {
    expect(await rowsOf(table, stranger), table).toEqual([]);
  }
  expect(ok(await signIn(stranger, fresh))).toHaveProperty('user');
  await site.catchUp();
  expect(smtp.lettersTo(stranger.email).at(-1).subject).toBe('Two-step sign-in was switched off');
});

test('a verified account keeps its second factor and identities through a reset', async () => {
  const reader = await site.member();
  ok(await reader.post('/auth/verify-email', { token: await mailedToken(reader, 'verifyEmail') }));
  await addOtherWaysIn(reader);
  ok(await reset(await resetToken(reader)));
  expect(ok(await signIn(reader, fresh))).toEqual({ needsCode: true });
  expect(await rowsOf('identities', reader)).toHaveLength(1);
});

test('the first admin starts verified, so a reset keeps their second factor', async () => {
  site.clock.advance(hour);
  await switchOnSecondFactor(site, site.admin);
  ok(await reset(await resetToken(site.admin)));
  expect(ok(await signIn(site.admin, fresh))).toEqual({ needsCode: true });
});

test('a reset link leads to the site, whatever host the request named', async () => {
  const reader = await site.member();
  const host = 'elsewhere.example';
  // fetch would drop the Host header.
  const asking = request(`${site.url}/api/auth/request-password-reset`, {
    method: 'POST',
    headers: { host, 'x-forwarded-host': host, 'content-type': 'application/json' },
  });
  const [answer] = await once(asking.end(JSON.stringify({ email: reader.email })), 'response');
  expect(answer.resume().statusCode).toBe(200);
  ok(await reset(await mailedToken(reader, 'resetPassword')));
  expect(JSON.stringify(smtp.lettersTo(reader.email))).not.toContain(host);
});

test('a change of password needs the old one, ends other sessions and links, and tells the owner', async () => {
  const reader = await site.member();
  const elsewhere = site.visitor();
  ok(await elsewhere.post('/auth/sign-in/email', { email: reader.email, password }));
  const token = await resetToken(reader);
  expectFieldError(
    await reader.put('/me/password', { currentPassword: fresh, password: fresh }),
    'currentPassword',
  );
  ok(await reader.put('/me/password', { currentPassword: password, password: fresh }));
  ok(await reader.get('/me'));
  expectProblem(await elsewhere.get('/me'), 401);
  expectProblem(await reset(token), 410);
  ok(await signIn(reader, fresh));
  await site.catchUp();
  expect(smtp.lettersTo(reader.email).at(-1).subject).toBe('Your password was changed');
});
