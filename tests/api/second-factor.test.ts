import { expect, test } from 'vitest';
import { resetPassword } from '#server/features/people/accounts/set-password.ts';
import { appCode, switchOnSecondFactor } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';

const site = await newsroomForFile({ env: { RATE_LIMITS: 'on' } });
const minute = 60_000;
const enter = (client, code) => client.post('/auth/sign-in/code', { code });

async function signIn({ email }, userAgent) {
  const client = site.visitor();
  client.outcome = ok(
    await client.post('/auth/sign-in/email', { email, password }, { 'user-agent': userAgent }),
  );
  return client;
}

async function guardedMember() {
  const member = await site.member();
  return Object.assign(member, await switchOnSecondFactor(site, member));
}

test('the factor comes on only with the password and a right code, and ends other sessions', async () => {
  const member = await site.member();
  expectFieldError(await member.post('/secondFactor', {}), 'password', /required/);
  expectFieldError(await member.post('/secondFactor', { password: 'Wrong-pass1' }), 'password');
  const { key, uri } = ok(await member.post('/secondFactor', { password }));
  expect(uri).toMatch(`otpauth://totp/The%20Test%20Post:${encodeURIComponent(member.email)}?secret=${key}&`);
  const stale = appCode(key, site.clock.now() - 2 * minute);
  expectFieldError(await member.post('/secondFactor/confirm', { code: stale }), 'code', /too old/);
  const elsewhere = await signIn(member);
  expect(elsewhere.outcome.user.email).toBe(member.email);

  ok(await member.post('/secondFactor/confirm', { code: appCode(key, site.clock.now()) }));
  expect(ok(await member.get('/secondFactor')).recoveryCodesLeft).toBe(10);
  expectProblem(await elsewhere.get('/me'), 401);
  expectProblem(await member.post('/secondFactor', { password }), 409, /already on/);
});

test('the password alone earns no session, and a code works once however many race for it', async () => {
  const member = await guardedMember();
  const clients = await atOnce(2, () => signIn(member));
  expect(clients[0].outcome).toEqual({ needsCode: true });
  expectProblem(await clients[0].post('/jwt'), 401);
  expect(ok(await member.get('/sessions'))).toHaveLength(1);

  const code = member.nextCode();
  expectProblem(await enter(site.visitor(), code), 401);
  expect(statusesOf(await atOnce(2, (index) => enter(clients[index], code)))).toEqual([200, 400]);
  expect(statusesOf(await atOnce(2, (index) => clients[index].get('/me')))).toEqual([200, 401]);
});

test('a challenge ends with its use, after ten minutes, and with a new password', async () => {
  const member = await guardedMember();
  const [used, slow] = await atOnce(2, () => signIn(member));
  const copy = Object.assign(site.visitor(), { cookies: new Map(used.cookies) });
  ok(await enter(used, member.nextCode()));
  expectProblem(await enter(copy, member.nextCode()), 401, /run out/);
  site.clock.advance(10 * minute);
  expectProblem(await enter(slow, member.nextCode()), 401, /run out/);

  const overtaken = await signIn(member);
  await resetPassword(site.platform.db, member.id, 'another hash', { actorId: null, at: site.clock.now() });
  expectProblem(await enter(overtaken, member.nextCode()), 401, /run out/);
});

test('guesses are limited for the account, whichever challenge they come by', async () => {
  const member = await guardedMember();
  const guesser = await signIn(member);
  expect(statusesOf(await atOnce(6, () => enter(guesser, 'guess')))).toEqual([400, 400, 400, 400, 400, 429]);
  expectProblem(await enter(await signIn(member), member.nextCode()), 429, /Try again in/);
  site.clock.advance(15 * minute);
  ok(await enter(await signIn(member), member.nextCode()));
});

test('a recovery code works once, and renewing voids the rest', async () => {
  const member = await guardedMember();
  const [first, second] = member.recoveryCodes;
  ok(await enter(await signIn(member), ` ${first.toUpperCase().replaceAll('O', '0')} `));
  const client = await signIn(member);
  expectFieldError(await enter(client, first), 'code');
  expect(ok(await member.get('/secondFactor')).recoveryCodesLeft).toBe(9);

  expectFieldError(await member.post('/secondFactor/recoveryCodes', { code: second }), 'password');
  const { recoveryCodes } = ok(await member.post('/secondFactor/recoveryCodes', { password }));
  expectFieldError(await enter(client, second), 'code');
  ok(await enter(client, recoveryCodes[0]));
});

test('neither the database nor the log holds a key or a recovery code', async () => {
  const { key, recoveryCodes } = await guardedMember();
  const tables = ['secondFactors', 'recoveryCodes', 'audit'];
  const rows = await Promise.all(
    tables.map((table) => site.platform.db.selectFrom(table).selectAll().execute()),
  );
  const kept = JSON.stringify([rows, site.logLines]);
  for (const secret of [key, recoveryCodes[0], recoveryCodes[0].replaceAll('-', '')])
    expect(kept).not.toContain(secret);
});

test('switching off takes the password, or a code where there is no password', async () => {
  const member = await guardedMember();
  expectFieldError(await member.post('/secondFactor/off', { password: 'Wrong-pass1' }), 'password');
  ok(await member.post('/secondFactor/off', { password }));
  expect((await signIn(member)).outcome.user.email).toBe(member.email);

  await site.platform.db.deleteFrom('credentials').where('userId', '=', member.id).execute();
  const { nextCode } = await switchOnSecondFactor(site, member);
  expectFieldError(await member.post('/secondFactor/off', {}), 'code', /required/);
  ok(await member.post('/secondFactor/off', { code: nextCode() }));
  expect(ok(await member.get('/secondFactor'))).toEqual({
    isRequired: false,
    enabledAt: null,
    needsVerifiedAddress: false,
    recoveryCodesLeft: 0,
    hasPassword: false,
  });
});

test('an account without a password must have signed in just now to add a factor', async () => {
  const member = await site.member();
  await site.platform.db.deleteFrom('credentials').where('userId', '=', member.id).execute();
  ok(await member.post('/secondFactor', {}));
  site.clock.advance(10 * minute);
  expectProblem(await member.post('/secondFactor', {}), 409, /sign out and in again/);
});

test('sessions are listed in words with their last use, and end at once', async () => {
  const member = await site.member();
  const phone = await signIn(
    member,
    'Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X) Version/18.0 Safari/604.1',
  );
  const desk = await signIn(member, 'Mozilla/5.0 (Windows NT 10.0) Chrome/140.0 Safari/537.36 Edg/140.0');
  site.clock.advance(60 * minute);
  await phone.useToken();

  const sessions = ok(await member.get('/sessions'));
  expect(sessions.map(({ device, isCurrent }) => [device, isCurrent])).toEqual([
    ['An unknown browser or program', true],
    ['Safari on iPhone', false],
    ['Microsoft Edge on Windows', false],
  ]);
  expect(Date.parse(sessions[1].lastUsedAt) - Date.parse(sessions[1].startedAt)).toBeGreaterThanOrEqual(
    60 * minute,
  );

  ok(await member.delete(`/sessions/${sessions[1]._id}`));
  expect([(await phone.get('/me')).status, (await desk.get('/me')).status]).toEqual([401, 200]);
  expect(ok(await member.delete('/sessions'))).toEqual({ deletedCount: 1 });
  expect([(await desk.get('/me')).status, (await member.get('/me')).status]).toEqual([401, 200]);
  ok(await site.admin.get('/me'));
});
