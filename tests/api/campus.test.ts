import { expect, test } from 'vitest';
import { minute } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { password } from '../support/newsroom.ts';
import { watchHashing } from '../support/watch-hashing.ts';

watchHashing();
const site = await newsroomForFile({ isDemo: true, env: { RATE_LIMITS: 'on', TRUST_PROXY: 'true' } });
const readers = 300;
const campus = { 'x-forwarded-for': '192.0.2.1' };
const emailOf = (index) => `student${index}@example.com`;
const all = (status, count = readers) => Array(count).fill(status);
const students = Array.from({ length: readers }, () => site.visitor());

const signUp = (client, email, headers) =>
  client.post(
    '/auth/sign-up/email',
    { name: 'Sample Reader', email, password, image: '/api/avatars/R' },
    headers,
  );
const signIn = (index, given, headers) =>
  site.visitor().post('/auth/sign-in/email', { email: emailOf(index), password: given }, headers);

/** Everybody asks, fifty at a time. */
async function inRows(count, ask) {
  const answers = [];
  for (let done = 0; done < count; done += 50)
    answers.push(...(await atOnce(50, (seat) => ask(done + seat))));
  return answers;
}

async function viewsAfter(count, view) {
  const id = await site.publish();
  const answers = await inRows(count, (index) => view(`/approvedArticles/${id}/view`, index));
  expect(answers.flatMap(({ headers }) => headers.getSetCookie())).toEqual([]);
  await site.catchUp();
  return ok(await site.visitor().get(`/approvedArticles/${id}`)).views;
}

test('300 readers behind one address sign up at once, and then sign in from new browsers', async () => {
  const signUps = await atOnce(readers, (index) => signUp(students[index], emailOf(index), campus));
  expect(statusesOf(signUps)).toEqual(all(200));
  expect(statusesOf(await atOnce(readers, (index) => signIn(index, password, campus)))).toEqual(all(200));
});

test('one address gets 200 wrong passwords in 15 minutes, whatever else it does between them', async () => {
  const sprayer = { 'x-forwarded-for': '198.51.100.1' };
  const spray = (from, count) => atOnce(count, (index) => signIn(from + index, 'Wrong-pass1', sprayer));
  expect(statusesOf(await spray(0, 150))).toEqual(all(401, 150));
  ok(await signIn(299, password, sprayer));
  ok(await signUp(site.visitor(), 'sprayer@example.com', sprayer));
  expect(statusesOf(await spray(150, 60))).toEqual([...all(401, 50), ...all(429, 10)]);

  expectProblem(await signIn(298, password, sprayer), 429, /200 in 15 minutes/);
  ok(await students[0].post('/auth/sign-in/email', { email: emailOf(0), password }, sprayer));
  site.clock.advance(15 * minute);
  ok(await signIn(298, password, sprayer));
});

test('hammering one account shuts out nobody else at that address', async () => {
  const library = { 'x-forwarded-for': '198.51.100.2' };
  const answers = await inRows(250, () => signIn(297, 'Wrong-pass1', library));
  expect(statusesOf(answers)).toEqual([...all(401, 10), ...all(429, 240)]);
  ok(await signIn(296, password, library));
});

test.each([
  ['signed-in readers', (path, index) => students[index].patch(path, undefined, campus)],
  [
    'visitors with different browsers',
    (path, index) => site.visitor().patch(path, undefined, { ...campus, 'user-agent': `Browser/${index}` }),
  ],
  [
    'visitors with the same browser',
    (path, index) => site.visitor().patch(path, { visit: `visit${index}` }, campus),
  ],
])('the views of 300 %s count, and set no cookie', async (_who, view) => {
  expect(await viewsAfter(readers, view)).toBe(readers);
});

test('a flood that poses as many readers stops counting at 600', async () => {
  const flood = (path, index) => site.visitor().patch(path, undefined, { 'user-agent': `Browser/${index}` });
  expect(await viewsAfter(650, flood)).toBe(600);
});

test("each reader's share counts", async () => {
  const id = await site.publish();
  await atOnce(20, (index) =>
    students[index].post(`/approvedArticles/${id}/shares`, { channel: 'link' }, campus),
  );
  expect(ok(await site.visitor().get(`/approvedArticles/${id}/reception`)).shares.link).toBe(20);
});

test.each(['/auth/request-password-reset', '/digest/requests'])(
  'a lecture hall can send %s',
  async (path) => {
    ok(await site.admin.put('/digest/schedule', { isOn: true, hour: 7, weekday: 'Saturday' }));
    const ask = (index) => site.visitor().post(path, { email: emailOf(index), frequency: 'weekly' }, campus);
    expect(statusesOf(await inRows(100, ask))).toEqual(all(200, 100));
  },
);
