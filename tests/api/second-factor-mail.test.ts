import { expect, test } from 'vitest';
import { clearSecondFactor } from '#server/features/people/security/second-factor.ts';
import { inTransaction } from '#server/platform/events.ts';
import { appCode, switchOnSecondFactor, switchOnUnverified } from '../support/authenticator.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem } from '../support/fixtures.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { password } from '../support/newsroom.ts';

const site = await mailedNewsroomForFile();
const { db } = site.platform;
const fresh = 'Fresh-pass2';
const reset = (token, code) => site.visitor().post('/auth/reset-password', { token, password: fresh, code });
const signIn = ({ email }, given, client = site.visitor()) =>
  client.post('/auth/sign-in/email', { email, password: given });

test('where there is mail, two-step sign-in waits for a verified address', async () => {
  const reader = await site.member();
  expectProblem(await reader.post('/secondFactor', { password }), 409, /verify your e-mail address/i);
  expect(ok(await reader.page('/security'))).toContain('Send verification link');
  const token = await site.mailedToken(reader.email, 'verifyEmail');
  ok(await reader.post('/auth/verify-email', { token }));
  await switchOnSecondFactor(site, reader);
  expect(ok(await reader.page('/security'))).not.toContain('Send verification link');
});

test('a key that was offered before the site had mail cannot be confirmed unverified', async () => {
  const reader = await site.verifiedMember();
  const { key } = ok(await reader.post('/secondFactor', { password }));
  await db.updateTable('users').set({ emailVerified: 0 }).where('id', '=', reader.id).execute();
  const code = appCode(key, site.clock.now());
  expectProblem(await reader.post('/secondFactor/confirm', { code }), 409, /verify/i);
});

test('an unverified account that has two-step sign-in is warned, and its code keeps it through a reset', async () => {
  const reader = await site.member();
  const { nextCode } = await switchOnUnverified(site, reader);
  expect(ok(await reader.page('/security'))).toContain('reset by mail can switch two-step sign-in off');
  const token = await site.resetToken(reader.email);
  expect(ok(await site.visitor().page(`/resetPassword?token=${token}`))).toContain('two-step sign-in');
  expectFieldError(await reset(token, 'wrong'), 'code');
  expect(ok(await reset(token, nextCode())).secondFactorRemoved).toBe(false);
  expect(ok(await signIn(reader, fresh))).toEqual({ needsCode: true });
  ok(await reset(await site.resetToken(reader.email)));
  expect(ok(await signIn(reader, fresh))).toEqual({ needsCode: true });
});

test("a reset without that code removes what may be a stranger's second factor, and says so", async () => {
  const reader = await site.member();
  await switchOnUnverified(site, reader);
  expect(ok(await reset(await site.resetToken(reader.email))).secondFactorRemoved).toBe(true);
  expect(ok(await signIn(reader, fresh))).toHaveProperty('user');
  expect((await site.subjectsTo(reader.email)).at(-1)).toBe('Two-step sign-in was switched off');
});

test('every change to two-step sign-in is mailed once, with no key or code', async () => {
  const reader = await site.verifiedMember();
  let seen = (await site.lettersTo(reader.email)).length;
  async function expectNews(...subjects) {
    expect((await site.subjectsTo(reader.email)).slice(seen)).toEqual(subjects);
    seen += subjects.length;
  }

  const { key } = await switchOnSecondFactor(site, reader);
  await expectNews('Two-step sign-in was switched on');
  const { recoveryCodes } = ok(await reader.post('/secondFactor/recoveryCodes', { password }));
  await expectNews('Your recovery codes were renewed');
  const elsewhere = site.visitor();
  ok(await signIn(reader, password, elsewhere));
  ok(await elsewhere.post('/auth/sign-in/code', { code: recoveryCodes[0] }));
  await expectNews('One of your recovery codes was used');
  expectFieldError(await reader.post('/secondFactor/off', { password: fresh }), 'password');
  await expectNews();
  ok(await reader.post('/secondFactor/off', { password }));
  await expectNews('Two-step sign-in was switched off');

  await switchOnSecondFactor(site, reader);
  await expectNews('Two-step sign-in was switched on');
  await inTransaction(db, (tx) => clearSecondFactor(tx, reader.id, { actorId: null, at: site.clock.now() }));
  await expectNews('Two-step sign-in was switched off');
  const written = JSON.stringify(await site.lettersTo(reader.email));
  for (const secret of [key, ...recoveryCodes]) expect(written).not.toContain(secret);
});
