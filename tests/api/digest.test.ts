import { afterAll, beforeEach, expect, onTestFinished, test } from 'vitest';
import { lettersInFlight } from '#server/features/audience/delivery/connections.ts';
import { forgetAddress } from '#server/features/audience/lists/leave.ts';
import { checkMail } from '#server/features/base/mail/check-mail.ts';
import { day, hour, minute } from '#server/platform/clock.ts';
import { refusalsOfTheSite, startSmtp } from '../stand-ins/smtp.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, password } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { addConfirmedSubscriber } from '../support/subscribers.ts';

const smtp = await startSmtp();
afterAll(() => smtp.stop());
const site = await newsroomForFile({ env: { ...smtp.env, RATE_LIMITS: 'on' } });
const { admin } = site;
// The epoch was a Thursday, so this is a Friday noon whenever the tests run.
site.clock.advance(7 * day - (Date.now() % (7 * day)) + 36 * hour);
const visitor = site.visitor();
const schedule = { isOn: true, hour: 7, weekday: 'Saturday' };
const form = { 'content-type': 'application/x-www-form-urlencoded' };

const desk = async () => ok(await admin.get('/digest'));
const latestEdition = async () => (await desk()).editions[0];
const recipients = () => smtp.letters.flatMap((letter) => letter.recipients).sort();
const tokenIn = (letter) => /token=([\w-]+)/.exec(letter.text)[1];
const headerOf = (letter, name) => letter.headers.find(({ key }) => key === name)?.value;

async function subscribe(count, frequency = 'daily') {
  const emails = Array.from({ length: count }, (_, index) => `${frequency}${100 + index}@example.com`);
  await site.platform.db.transaction().execute(async (tx) => {
    for (const email of emails) await addConfirmedSubscriber(tx, { email, frequency }, site.clock.now());
  });
  return emails;
}

async function pass(ms) {
  site.clock.advance(ms);
  await site.catchUp();
}

async function msToNext(frequency = 'daily') {
  const { nextAt } = (await desk()).lists.find((list) => list.frequency === frequency);
  return Date.parse(nextAt) - site.clock.now() + minute;
}

const nextEdition = async (frequency) => pass(await msToNext(frequency));

/** Each test starts just after an edition's time, with no reader and nothing new. */
beforeEach(async () => {
  smtp.mend();
  smtp.beforeAnswer = undefined;
  smtp.refusedAddresses.clear();
  for (const table of ['subscribers', 'listLeavers', 'editions', 'stoppedAddresses'])
    await site.platform.db.deleteFrom(table).execute();
  ok(await admin.post('/auth/sign-in/email', { email: admin.email, password }));
  await nextEdition();
  smtp.letters.length = 0;
});

test('only the press of a button confirms or unsubscribes, never the opening of a link', async () => {
  const email = 'new@example.com';
  ok(await visitor.post('/digest/requests', { email: 'New@Example.com', frequency: 'daily' }));
  await site.catchUp();
  const token = tokenIn(smtp.lettersTo(email)[0]);
  const page = await visitor.page(`/digest/confirm?token=${token}`);
  expect(page.text).toContain(email);
  expect(page.headers.get('cache-control')).toMatch(/no-store|private/);
  expect((await desk()).lists[0].subscribers).toBe(0);
  ok(await visitor.post('/digest/confirm', { token }));
  expectProblem(await visitor.post('/digest/confirm', { token }), 410);

  await site.publish();
  await nextEdition();
  const letter = smtp.lettersTo(email)[1];
  expect(headerOf(letter, 'list-unsubscribe-post')).toBe('List-Unsubscribe=One-Click');
  const { pathname, search } = new URL(headerOf(letter, 'list-unsubscribe').trim().slice(1, -1));
  const opened = await visitor.page(pathname + search);
  expect(letter.text).toContain(opened.headers.get('location'));
  expect(ok(await visitor.page(opened.headers.get('location')))).toContain(email);
  expect((await desk()).lists[0].subscribers).toBe(1);

  ok(await visitor.fetch('POST', pathname + search, 'List-Unsubscribe=One-Click', form));
  expect((await desk()).lists[0].subscribers).toBe(0);
  const multipart = new FormData();
  multipart.set('List-Unsubscribe', 'One-Click');
  ok(await visitor.fetch('POST', pathname + search, multipart));
  expect(visitor.cookies.size).toBe(0);
});

test('a request tells nothing about the list, changes nothing by itself, expires and is limited', async () => {
  const [email] = await subscribe(1);
  const ask = (address) => visitor.post('/digest/requests', { email: address, frequency: 'weekly' });
  expect(ok(await ask(email))).toEqual(ok(await ask('stranger@example.com')));
  expectFieldError(await ask('a@example.com\r\nBcc: b@example.com'), 'email');
  await site.catchUp();
  expect((await desk()).lists).toMatchObject([{ subscribers: 1 }, { subscribers: 0 }]);
  ok(await visitor.post('/digest/confirm', { token: tokenIn(smtp.lettersTo(email)[0]) }));
  expect((await desk()).lists).toMatchObject([{ subscribers: 0 }, { subscribers: 1 }]);

  ok(await ask(email));
  ok(await ask(email));
  expectProblem(await ask(email), 429);
  await site.catchUp();
  await forgetAddress(site.platform.db, email.toUpperCase());
  expectProblem(await visitor.post('/digest/confirm', { token: tokenIn(smtp.lettersTo(email)[1]) }), 410);
  expect((await desk()).lists[1].subscribers).toBe(0);
  site.clock.advance(3 * day + minute);
  const late = tokenIn(smtp.lettersTo('stranger@example.com')[0]);
  expectProblem(await visitor.post('/digest/confirm', { token: late }), 410);
});

test('an edition, its preview and its test hold teasers of live articles only, as text', async () => {
  await subscribe(1);
  const deep = `The opening. ${'More words follow. '.repeat(60)} SECRET`;
  const articleTitle = 'Fish & <b>chips</b> 🐟';
  await site.publish({ articleTitle, articleDescription: deep, isPremium: true });
  await site.submit(admin, { articleTitle: 'SECRET pending', articleDescription: 'SECRET' });
  ok(await admin.put(`/drafts/${'d'.repeat(20)}`, articleForm({ articleTitle: 'SECRET draft' })));
  const preview = ok(await admin.get('/digest/preview?frequency=daily'));
  ok(await admin.post('/digest/test', { frequency: 'daily' }));
  await nextEdition();

  expect(smtp.letters.map(({ subject }) => subject)).toEqual([`[Test] ${articleTitle}`, articleTitle]);
  for (const { text, html } of [preview, ...smtp.letters]) {
    expect(text).toContain(articleTitle);
    expect(html).toContain('The opening.');
    expect(html).not.toContain('<b>');
    expect(text + html).not.toContain('SECRET');
  }
  smtp.refuse('auth', 535);
  expectProblem(await admin.post('/digest/test', { frequency: 'daily' }), 502, /user or password/);
});

test('each list hears of an article once, and of a quiet day not at all', async () => {
  await nextEdition('weekly');
  const [[daily], [weekly]] = [await subscribe(1), await subscribe(1, 'weekly')];
  await site.publish({ articleTitle: 'First news' });
  await pass(hour);
  expect(smtp.letters).toEqual([]);
  await nextEdition();
  await nextEdition();
  expect(recipients()).toEqual([daily]);
  await site.publish({ articleTitle: 'Second news' });
  await pass(hour);
  expect(recipients()).toEqual([daily]);
  await nextEdition();
  await nextEdition('weekly');

  const titles = (email) => smtp.lettersTo(email).map(({ text }) => text.match(/\w+ news/g));
  expect(titles(daily)).toEqual([['First news'], ['Second news']]);
  expect(titles(weekly)).toEqual([['Second news', 'First news']]);
});

test('switched off, it is neither offered nor sent, and switching on sends nothing by itself', async () => {
  await subscribe(1);
  await site.publish();
  expect(ok(await visitor.page('/'))).toContain('href="/digest"');
  ok(await admin.put('/digest/schedule', { ...schedule, isOn: false }));
  expect(ok(await visitor.page('/'))).not.toContain('href="/digest"');
  expectProblem(await visitor.post('/digest/requests', { email: 'a@example.com', frequency: 'daily' }), 409);
  await pass(day);
  ok(await admin.put('/digest/schedule', schedule));
  await pass(2 * minute);
  expect(smtp.letters).toEqual([]);
});

test('a refused or full mailbox does not stop the rest, and only the full one is tried again', async () => {
  const [gone, full, overQuota, ...others] = await subscribe(7);
  smtp.refusedAddresses
    .set(gone, [550, `No such user <${gone}>`])
    .set(full, [552, 'Mailbox full'])
    .set(overQuota, [552, 'Over quota']);
  await site.publish();
  await nextEdition();
  expect(recipients()).toEqual(others);
  expect(await latestEdition()).toMatchObject({ sent: 4, refused: 1, waiting: 2 });
  smtp.refusedAddresses.clear();
  await pass(2 * minute);
  expect(recipients()).toEqual([full, overQuota, ...others]);
  expect(JSON.stringify(await desk())).not.toContain(gone);
});

test.each([
  'SES, of an unverified sender',
  'Gmail, of a spent quota, at the recipient',
  'Postfix, of a policy',
])('an edition waits, and the doctor tells why, until the refusal by %s is mended', async (name) => {
  const emails = await subscribe(3);
  await site.publish();
  const [step, code, words] = refusalsOfTheSite[name];
  smtp.refuse(step, code, words);
  await nextEdition();
  const lastError = expect.stringContaining(`${code} ${words.split(/\S*@/)[0]}`);
  expect(await latestEdition()).toMatchObject({ refused: 0, waiting: 3, lastError });
  expect(await checkMail(site.platform.settings)).toMatchObject([{ state: 'failed', says: lastError }]);
  smtp.mend();
  await pass(2 * minute);
  expect(recipients()).toEqual(emails);
  expect(await checkMail(site.platform.settings)).toMatchObject([{ state: 'ok' }]);
});

test('an outage pauses an edition, which resumes after a restart without those who left or what was withdrawn', async () => {
  const emails = await subscribe(24);
  await site.publish();
  const withdrawn = await site.publish({ articleTitle: 'Withdrawn' });
  smtp.beforeAnswer = () => smtp.letters.length >= 5 && smtp.refuse('sender', 421, 'Going down');
  await nextEdition();
  const paused = await latestEdition();
  expect(paused).toMatchObject({ refused: 0, lastError: expect.stringContaining('Going down') });
  expect(paused.waiting).toBeGreaterThan(10);

  const leaver = emails.findLast((email) => !recipients().includes(email));
  await forgetAddress(site.platform.db, leaver);
  ok(await admin.delete(`/myArticles/${withdrawn}`));
  smtp.beforeAnswer = undefined;
  await site.restart(smtp.mend);
  await pass(2 * minute);
  expect(recipients()).toEqual(emails.filter((email) => email !== leaver));
  expect(smtp.letters.at(-1).text).not.toContain('Withdrawn');
  expect(await latestEdition()).toMatchObject({ sent: 23, waiting: 0 });
});

test('a second process takes over from one that froze, repeating only what was in flight; other mail passes', async () => {
  const emails = await subscribe(20);
  await site.publish();
  const inFlight = [];
  let thaw;
  const thawed = new Promise((resolve) => (thaw = resolve));
  onTestFinished(thaw);
  const nextLetter = (matches) =>
    new Promise((resolve) => (smtp.beforeAnswer = (letter) => matches(letter, resolve)));
  const frozen = nextLetter((letter, resolve) => {
    if (smtp.letters.length < 6) return;
    if (inFlight.push(...letter.recipients) === lettersInFlight) resolve();
    return thawed;
  });
  const sending = nextEdition();
  await frozen;

  const reset = nextLetter((letter, resolve) => resolve(letter.subject));
  ok(await visitor.post('/auth/request-password-reset', { email: admin.email }));
  expect(await reset).toMatch(/Reset your password/);

  const { BROADSHEET_DATA, DATABASE_URL } = site.environment;
  const second = await startSite({ env: { ...smtp.env, BROADSHEET_DATA, DATABASE_URL } });
  onTestFinished(() => second.stop());
  second.clock.advance(site.clock.now() - Date.now() + 6 * minute);
  await second.catchUp();
  thaw();
  await sending;
  expect(recipients().filter((email) => email !== admin.email)).toEqual([...emails, ...inFlight].sort());
  expect((await desk()).editions).toMatchObject([{ sent: 20, refused: 0, waiting: 0 }]);
});
