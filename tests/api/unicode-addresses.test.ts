import { afterAll, expect, test } from 'vitest';
import { startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';

const smtp = await startSmtp();
afterAll(smtp.stop);
const site = await newsroomForFile({ env: smtp.env });

const signUp = (email) =>
  site.visitor().post('/auth/sign-up/email', { name: 'Sample', email, password, image: '/api/avatars/S' });
const signIn = (email, given = password) =>
  site.visitor().post('/auth/sign-in/email', { email, password: given });

async function tokenMailedTo(address) {
  await site.catchUp();
  return /token=([\w-]+)/.exec(smtp.lettersTo(address).at(-1).text)[1];
}

test.each([
  ['zoë@example.com', 'ZOË@Example.com', 'zoe\u0308@example.com', '\u200Ezoë@example.com\u200B'],
  ['c@xn--bcher-kva.example.com', 'c@bücher.example.com', 'C@BU\u0308CHER.example.com'],
  ['почта@xn--e1afmkfd.xn--p1ai', 'Почта@Пример.рф'],
  ['用户@xn--fsqu00a.example', '用户@例子。example'],
  ['νικος.π@example.com', 'ΝΙΚΟΣ.Π@example.com'],
  ['ipek@example.com', 'İpek@example.com'],
  ['r&d@example.com', 'R&D@example.com'],
])('%s is one account, however it is spelled', async (stored, ...spellings) => {
  const { _id, email } = ok(await signUp(spellings[0])).user;
  expect(email).toBe(stored);
  expect(ok(await signIn(spellings.at(-1))).user._id).toBe(_id);
  expectFieldError(await signUp(stored), 'email', /\w/, 409);
  for (const spelling of spellings) {
    const named = encodeURIComponent(spelling);
    expect(ok(await site.admin.get(`/users/subscription/${named}`))).toHaveProperty('subscriptionPeriod');
    expect(ok(await site.admin.get(`/users?search=${named}`))).toMatchObject([{ _id }]);
  }
});

test.each([
  'zoë@example',
  'zo ë@example.com',
  'zo\u200Be@example.com',
  'zo\u3164e@example.com',
  'ｚoe@example.com',
  '.zoë@example.com',
  'zoë@bücher.example.com/path',
  'zoë@bücher.example.com:25',
  'zoë@bü%63her.example.com',
  'zoë@one@bücher.example.com',
  `zoë@${'ü.'.repeat(60)}com`,
])('%j is no address', async (email) => {
  expectFieldError(await signUp(email), 'email');
});

test('an accented mailbox gets its mail, and resets its password', async () => {
  const email = 'rené@bücher.example.com';
  ok(await signUp(email));
  expectProblem(await signIn(email, 'Wrong-pass1'), 401);
  await site.catchUp();
  ok(await site.visitor().post('/auth/request-password-reset', { email: 'RENÉ@xn--bcher-kva.example.com' }));
  const token = await tokenMailedTo(email);
  ok(await site.visitor().post('/auth/reset-password', { token, password: 'Other-pass2' }));
  ok(await signIn(email, 'Other-pass2'));
});

test('an accented mailbox joins the digest once', async () => {
  for (const email of ['Åse@example.com', 'a\u030Ase@example.com']) {
    ok(await site.visitor().post('/digest/requests', { email, frequency: 'weekly' }));
    await site.visitor().post('/digest/confirm', { token: await tokenMailedTo('åse@example.com') });
  }
  const subscribers = await site.platform.db.selectFrom('subscribers').select('email').execute();
  expect(subscribers).toEqual([{ email: 'åse@example.com' }]);
});
