import { afterAll, expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { firebaseSettings } from '../stand-ins/firebase.ts';
import { startSignInHosts } from '../stand-ins/sign-in-hosts.ts';
import { switchOnSecondFactor } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, siteForTest, statusesOf } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { password } from '../support/newsroom.ts';

const hosts = await startSignInHosts();
afterAll(hosts.stop);
const site = await mailedNewsroomForFile({ ...firebaseSettings, RATE_LIMITS: 'on' });
const fresh = 'Fresh-pass2';

let made = 0;
const newAddress = () => `moved${++made}@example.com`;
const addressOf = async (reader) => ok(await reader.get('/me')).email;
const confirm = (client, token, given) => client.post('/auth/confirm-email', { token, password: given });
const signIn = (email, given = password, client = site.visitor()) =>
  client.post('/auth/sign-in/email', { email, password: given });

async function ask(reader, email = newAddress(), fields = { password }) {
  expect(ok(await reader.post('/me/email', { email, ...fields })).pendingEmail).toBe(email);
  return { email, token: await site.mailedToken(email, 'confirmEmail') };
}

async function move(reader, to) {
  const { email, token } = await ask(reader, to);
  ok(await confirm(reader, token));
  return email;
}

test('an address changes once the new mailbox confirms it, and the old one is told', async () => {
  const reader = await site.verifiedMember();
  expectFieldError(await reader.post('/me/email', { email: newAddress() }), 'password', /required/);
  expectFieldError(await reader.post('/me/email', { email: newAddress(), password: fresh }), 'password');
  const { email, token } = await ask(reader);
  expect((await site.lettersTo(reader.email)).at(-1).text).toContain(email);
  expect(ok(await reader.page(`/confirmEmail?token=${token}`))).toContain(email);
  expect(ok(await reader.page('/changeEmail'))).toContain(email);
  expect(ok(await reader.post('/me/data', { password })).profile.pendingEmail).toBe(email);
  expect(await addressOf(reader)).toBe(reader.email);
  expectProblem(await signIn(email), 401);

  expect(statusesOf(await atOnce(2, () => confirm(reader, token)))).toEqual([200, 410]);
  expect(await addressOf(reader)).toBe(email);
  expect(ok(await reader.get('/me/email')).pendingEmail).toBeNull();
  expect((await site.subjectsTo(reader.email)).at(-1)).toBe('Your e-mail address was changed');
  ok(await signIn(email));
  expectProblem(await signIn(reader.email), 401);
  expect(ok(await site.admin.get('/audit'))[0]).toMatchObject({
    action: 'user.emailChanged',
    detail: `From ${reader.email} to ${email}`,
  });
});

test('a mistyped address is corrected, and whoever reads that mailbox learns and keeps nothing', async () => {
  const reader = await site.member();
  await site.subscribe(reader.email);
  const verification = await site.mailedToken(reader.email, 'verifyEmail');
  const reset = await site.resetToken(reader.email);
  const email = await move(reader);

  expect(ok(await reader.get('/me/standing')).emailVerified).toBe(true);
  expect((await site.subjectsTo(reader.email)).at(-1)).toBe('Your e-mail address was changed');
  expect(JSON.stringify(await site.lettersTo(reader.email))).not.toContain(email);
  expectProblem(await reader.post('/auth/verify-email', { token: verification }), 410);
  expectProblem(await site.visitor().post('/auth/reset-password', { token: reset, password: fresh }), 410);
  expect([await site.digestOf(reader.email), await site.digestOf(email)]).toEqual(['weekly', undefined]);
});

test("the link alone changes nothing: it needs the account's session or password", async () => {
  const reader = await site.member();
  const { email, token } = await ask(reader);
  expectFieldError(await confirm(site.visitor(), token), 'password');
  expectFieldError(await confirm(site.admin, token, fresh), 'password');
  expectProblem(await confirm(reader, token.slice(1)), 410);
  ok(await confirm(site.visitor(), token, password));
  ok(await signIn(email));
});

test('other devices are signed out, and two-step sign-in stays', async () => {
  const reader = await site.verifiedMember();
  const { nextCode } = await switchOnSecondFactor(site, reader);
  const elsewhere = site.visitor();
  ok(await signIn(reader.email, password, elsewhere));
  ok(await elsewhere.post('/auth/sign-in/code', { code: nextCode() }));
  const email = await move(reader);
  expectProblem(await elsewhere.get('/me'), 401);
  expect(ok(await signIn(email))).toEqual({ needsCode: true });
});

test('a taken address is refused, also when it is taken while the link waits', async () => {
  const reader = await site.member();
  const change = (email) => reader.post('/me/email', { email, password });
  expectFieldError(await change(site.admin.email.toUpperCase()), 'email', /already exists/, 409);
  expectFieldError(await change(reader.email), 'email', /already your address/);
  const { email, token } = await ask(reader);
  await site.member('Sample Owner', email);
  expectProblem(await confirm(reader, token), 409, /already exists/);
  expect(await addressOf(reader)).toBe(reader.email);
});

test.each([
  ['a newer request', (reader) => ask(reader)],
  ['cancelling', async (reader) => ok(await reader.delete('/me/email'))],
  ['a day', () => site.clock.advance(day)],
  ['a new password', (reader) => reader.put('/me/password', { currentPassword: password, password })],
  [
    'a reset',
    async ({ email }) =>
      site.visitor().post('/auth/reset-password', { token: await site.resetToken(email), password }),
  ],
  ['deleting the account', (reader) => reader.post('/me/deletion', { password })],
])('%s ends the link', async (_, end) => {
  const reader = await site.member();
  const { token } = await ask(reader);
  await end(reader);
  expectProblem(await confirm(site.visitor(), token, password), 410);
  expect(ok(await site.visitor().page(`/confirmEmail?token=${token}`))).toContain('No Longer Works');
});

test("a verified reader's digest moves with them, unless the new address has its own", async () => {
  const reader = await site.verifiedMember();
  await site.subscribe(reader.email, 'daily');
  const second = await move(reader);
  expect([await site.digestOf(reader.email), await site.digestOf(second)]).toEqual([undefined, 'daily']);
  const third = newAddress();
  await site.subscribe(third, 'weekly');
  await move(reader, third);
  expect([await site.digestOf(second), await site.digestOf(third)]).toEqual([undefined, 'weekly']);
});

test('deleting the account takes its earlier addresses out of the audit trail', async () => {
  const reader = await site.member();
  await move(reader);
  ok(await reader.post('/me/deletion', { password }));
  expect((await site.admin.get('/audit')).text).not.toContain(reader.email);
});

test('one account can have only a few letters sent', async () => {
  const reader = await site.member();
  const statuses = [];
  for (let tries = 0; tries < 6; tries++) {
    statuses.push((await reader.post('/me/email', { email: newAddress(), password })).status);
  }
  expect(statuses).toEqual([200, 200, 200, 200, 200, 429]);
});

test('an account that Firebase keeps gets a password here, and the old mailbox no longer opens it', async () => {
  const person = { sub: 'mistyped', email: 'mistyped@example.com', email_verified: false };
  async function trade(claims) {
    const client = site.visitor();
    ok(
      await client.post('/jwt', { idToken: await hosts.firebase.idToken(claims, { now: site.clock.now() }) }),
    );
    return Object.assign(client, { id: ok(await client.get('/me'))._id });
  }
  const reader = await trade(person);
  expect(ok(await reader.get('/me/email')).needsNewPassword).toBe(true);
  expectFieldError(await reader.post('/me/email', { email: newAddress() }), 'newPassword');
  expectFieldError(
    await reader.post('/me/email', { email: newAddress(), newPassword: 'weak' }),
    'newPassword',
  );
  const { email, token } = await ask(reader, newAddress(), { newPassword: fresh });
  // On another device, with the password that was just chosen.
  expectFieldError(await confirm(site.visitor(), token, password), 'password');
  ok(await confirm(site.visitor(), token, fresh));
  expect(ok(await signIn(email, fresh)).user._id).toBe(reader.id);
  expect((await trade({ ...person, email_verified: true })).id).not.toBe(reader.id);
});

test('without mail the address changes at once, and counts as unverified', async () => {
  const { admin, visitor } = await siteForTest();
  const email = newAddress();
  expect(ok(await admin.post('/me/email', { email, password }))).toEqual({ email, pendingEmail: null });
  expect(ok(await admin.get('/me/standing')).emailVerified).toBe(false);
  expect(ok(await signIn(email, password, visitor())).user.isAdmin).toBe(true);
});
