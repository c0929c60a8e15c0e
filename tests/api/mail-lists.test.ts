import { expect, test } from 'vitest';
import { stopAddress } from '#server/features/audience/delivery/stopped-addresses.ts';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { fileForm } from '../support/files.ts';
import { expectFieldError, expectProblem, siteForTest } from '../support/fixtures.ts';
import { folderOf } from '../support/import-files.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { password } from '../support/newsroom.ts';
import { exported } from '../support/site-copies.ts';

const site = await mailedNewsroomForFile({ RATE_LIMITS: 'on' });
const { admin } = site;
const visitor = site.visitor();
const form = { 'content-type': 'application/x-www-form-urlencoded' };
let made = 0;

const addList = async (fields) =>
  ok(await admin.post('/mailLists', { name: `List ${++made}`, ...fields })).insertedId;
const editList = async (id, fields) =>
  admin.put(`/mailLists/${id}`, { ...ok(await admin.get(`/mailLists/${id}`)), ...fields });
const press = async (path, body = '', headers = {}) =>
  (await visitor.fetch('POST', `/api/newsletters/${path}`, body, { ...form, ...headers })).headers.get(
    'location',
  );
const importCsv = (list, text, client = admin) =>
  client.patch(`/mailLists/${list}/subscribers?consent=Our+old+form`, fileForm(text, 'old.csv'));
const found = async (email, client = admin) => ok(await client.get(`/subscribers?search=${email}`))[0];
const listsOf = async (email, client) =>
  (await found(email, client))?.lists.map(({ listId }) => listId).sort() ?? [];
const tokenOf = async (email) =>
  (
    await site.platform.db
      .selectFrom('subscribers')
      .select('token')
      .where('email', '=', email)
      .executeTakeFirst()
  ).token;

async function join(email, ...listIds) {
  ok(await visitor.post('/newsletters/requests', { email, listIds }));
  await press(`confirm?token=${await site.mailedToken(email, 'newsletters/confirm')}`);
  return tokenOf(email);
}

test('the form under articles appears once the paper chooses it, and signs nobody up until they confirm', async () => {
  const { path } = ok(await visitor.get(`/approvedArticles/${await site.publish()}`));
  const list = await addList({ welcomeText: 'Glad to have you.', senderName: 'The Desk' });
  expect(ok(await visitor.page(path))).not.toContain('/api/newsletters/');
  ok(await editList(list, { isUnderArticles: true }));
  const action = /action="\/api\/newsletters\/([^"]+)"/
    .exec(ok(await visitor.page(path)))[1]
    .replace('&amp;', '&');

  const email = 'ann@example.com';
  const next = await press(action, 'email=Ann%40Example.com', { referer: `http://site.example${path}` });
  expect(ok(await visitor.page(next))).toContain('Check Your Mail');
  expect(ok(await visitor.page(next))).toContain(`href="${path}"`);
  const token = await site.mailedToken(email, 'newsletters/confirm');
  expect(ok(await visitor.page(`/newsletters/confirm?token=${token}`))).toContain(email);
  expect(await found(email)).toBeUndefined();

  expect(ok(await visitor.page(await press(`confirm?token=${token}`)))).toContain('You are subscribed');
  expect(ok(await visitor.page(await press(`confirm?token=${token}`)))).toContain('No Longer Works');
  expect((await found(email)).lists).toMatchObject([{ listId: list, source: 'article' }]);
  const [, welcome, ...more] = await site.lettersTo(email);
  expect(more).toEqual([]);
  expect(welcome).toMatchObject({
    from: { name: 'The Desk' },
    text: expect.stringContaining('Glad to have you.'),
  });

  expect(await press(action, 'email=nobody')).toContain('outcome=address');
  await press(action, `email=${email}`);
  await press(action, `email=${email}`);
  expect(await press(action, `email=${email}`)).toContain('outcome=limit');
  ok(await editList(list, { isRetired: true }));
  expect(await press(action, 'email=late@example.com')).toContain('outcome=closed');
  expect(ok(await visitor.page(path))).not.toContain('/api/newsletters/');
});

test('a story and a front show the form of their list while it is offered', async () => {
  const list = await addList();
  const articleBody = `<p>Words</p><p data-block="signup"><a href="/newsletters?list=${list}">Join us</a></p>`;
  const id = await site.publish({ articleBody, articleDescription: undefined });
  const { path } = ok(await visitor.get(`/approvedArticles/${id}`));
  expect(ok(await visitor.page(path))).toContain(`signUp?list=${list}&amp;place=story`);
  ok(await admin.put('/front', { blocks: [{ kind: 'newsletter', listId: list }] }));
  expect(ok(await visitor.page('/'))).toContain(`signUp?list=${list}&amp;place=front`);
  ok(await editList(list, { isRetired: true }));
  for (const page of [path, '/']) expect(ok(await visitor.page(page))).not.toContain('/api/newsletters/');
});

test('a reader chooses lists on one page, and the address goes with the last', async () => {
  const [one, two] = [await addList(), await addList({ access: 'paying' })];
  const email = 'bea@example.com';
  const token = await join(email, one);
  expect(ok(await visitor.page(await press(`join?token=${token}&list=${two}`)))).toContain(
    'verified account that pays',
  );
  ok(await visitor.fetch('POST', `/api/newsletters/unsubscribe?token=${token}&list=${one}`, '', form));
  expect(await listsOf(email)).toEqual([two]);
  await press(`join?token=${token}&list=${one}`);
  expect(await listsOf(email)).toEqual([one, two]);
  expect(ok(await visitor.page(await press(`leave?token=${token}`)))).toContain('You Are Unsubscribed');
  expect(await found(email)).toBeUndefined();
  expectFieldError(await visitor.post(`/newsletters/unsubscribe?token=${token.slice(3)}`), 'token');
});

test('a name with line breaks or markup stays text', async () => {
  const name = '<b>Fish</b>\r\nBcc: spy@example.com';
  const list = await addList({
    name,
    senderName: name,
    welcomeSubject: name,
    welcomeText: name,
    description: name,
  });
  await join('cy@example.com', list);
  const [confirmation, welcome] = await site.lettersTo('cy@example.com');
  expect(welcome).toMatchObject({
    subject: '<b>Fish</b> Bcc: spy@example.com',
    recipients: ['cy@example.com'],
  });
  expect(welcome.from.name).toBe(welcome.subject);
  for (const html of [confirmation.html, welcome.html, ok(await visitor.page('/newsletters'))]) {
    expect(html).toMatch(/&(lt|#60);b&(gt|#62);Fish/);
    expect(html).not.toMatch(/<b>Fish<\/b>[^"]*<\/(p|span|h1)>/);
  }
  expectFieldError(await editList(list, { replyTo: 'a@example.com\nBcc: b@example.com' }), 'replyTo');
  expectFieldError(await editList(list, { language: 'en\nBcc: b' }), 'language');
});

test('one list takes imports, a digest cannot be retired, and a stale save is refused', async () => {
  expectFieldError(await editList('weekly', { takesImports: false }), 'takesImports');
  expectFieldError(await editList('daily', { isRetired: true }), 'isRetired');
  expectFieldError(await admin.post('/mailLists', { name: 'the daily digest' }), 'name');
  expectProblem(await editList('daily', { seenVersion: 'older' }), 409);
  const list = await addList({ takesImports: true });
  const takers = ok(await admin.get('/mailLists')).filter(({ takesImports }) => takesImports);
  expect(takers).toMatchObject([{ _id: list }]);
});

test('an import names what it leaves out, sends nothing, and its download comes in again', async () => {
  const list = await addList({ welcomeText: 'Hello' });
  const csv =
    'Email;Joined;Status\nDee@in.example;2020-03-14;subscribed\ndee@in.example;;\nno@in.example;;unsubscribed\nnonsense;;\n=1+1@in.example;;\n';
  const outcome = ok(await importCsv(list, csv));
  expect(outcome).toMatchObject({ added: 2, unchanged: 0, skipped: 3 });
  expect(outcome.notes.map(({ place }) => place)).toEqual([3, 4, 5].map((line) => `old.csv, line ${line}`));
  expect((await found('dee@in')).lists).toMatchObject([
    { source: 'import', detail: 'Our old form', confirmedAt: expect.stringMatching(/^2020-03-14/) },
  ]);
  expect(await site.lettersTo('dee@in.example')).toEqual([]);
  const { text } = await admin.get(`/subscribers.csv?list=${list}`);
  expect(text).toContain(`"'=1+1@in.example"`);
  expect(ok(await importCsv(list, text))).toMatchObject({ added: 0, unchanged: 2, skipped: 0 });
  expectFieldError(await importCsv(list, 'dee@in.example\n'), 'file', /Email/);
  const undecided = await importCsv(list, 'email,joined\nnew@in.example,01/02/2024\n');
  expectFieldError(undecided, 'file', /ambiguous[^-]*Choose the date order\.$/);
});

test.each([
  ['a table of readers', (email) => `email,subscribed\n${email},yes\n`],
  [
    'Ghost',
    (email) =>
      `id,email,name,subscribed_to_emails,complimentary_plan,stripe_customer_id\n1,${email},A,true,,\n`,
  ],
  ['Substack', (email) => `email,active_subscription,expiry,email_disabled\n${email},false,,false\n`],
])('whoever left is not signed up again by an import from %s', async (_source, fileOf) => {
  const list = await addList({ takesImports: true });
  const [left, fresh] = [`left${made}@example.com`, `fresh${made}@example.com`];
  await press(`leave?token=${await join(left, list)}`);
  const files = { 'a.csv': fileOf(left.toUpperCase()), 'b.csv': fileOf(fresh) };
  const report = await runImport(site.platform, { path: folderOf(files) });
  expect(report.warnings).toContainEqual(expect.stringContaining('has unsubscribed here'));
  expect([await listsOf(left), await listsOf(fresh)]).toEqual([[], [list]]);
  expect(ok(await admin.get(`/readers?list=${list}`))).toMatchObject([
    { email: fresh, lists: [`List ${made}`] },
  ]);
});

test('nor by a list’s import, a move or an export, here or on the site that the paper moves to', async () => {
  const [one, two, three] = [await addList(), await addList(), await addList()];
  const [gone, picky, plain] = ['gone', 'picky', 'plain'].map((name) => `${name}@out.example`);
  const everybody = `email\n${gone}\n${picky}\n${plain}\n`;
  ok(await importCsv(one, everybody));
  const before = await exported(site.platform);
  await press(`leave?token=${await tokenOf(gone)}&list=${one}`);
  await press(`leave?token=${await join(picky, two)}&list=${two}`);

  expect(ok(await importCsv(one, everybody))).toMatchObject({ added: 0, skipped: 1 });
  expect(ok(await importCsv(three, `email\n${gone}\n`))).toMatchObject({ added: 0, skipped: 1 });
  await runImport(site.platform, { path: before });
  expect(ok(await admin.patch('/subscribers', { from: one, to: two }))).toEqual({ moved: 1, passedOver: 1 });
  expect([await listsOf(gone), await listsOf(picky), await listsOf(plain)]).toEqual([[], [one], [two]]);

  const next = await siteForTest();
  await runImport(next.platform, { path: await exported(site.platform) });
  expect(ok(await importCsv(two, everybody, next.admin))).toMatchObject({
    added: 0,
    unchanged: 1,
    skipped: 2,
  });
  expect((await found(plain, next.admin)).lists).toEqual((await found(plain)).lists);

  await join(gone, one);
  expect(await listsOf(gone)).toEqual([one]);
});

test('a move can be undone, and the link of an older letter still frees whoever was moved', async () => {
  const list = await addList();
  const email = 'moved@example.com';
  await site.subscribe(email);
  const token = await tokenOf(email);
  const move = async (from, to) => ok(await admin.patch('/subscribers', { from, to, search: email })).moved;
  expect([await move('weekly', list), await move(list, 'weekly'), await move('weekly', list)]).toEqual([
    1, 1, 1,
  ]);
  expect((await found(email)).lists).toMatchObject([{ listId: list, movedFromName: 'The weekly digest' }]);
  expect((await visitor.page(`/digest/unsubscribe?token=${token}`)).headers.get('location')).toContain(
    '/newsletters/choices',
  );
  ok(await visitor.post(`/digest/unsubscribe?token=${token}`));
  expect(await found(email)).toBeUndefined();
});

test('an older letter frees whoever was moved twice, and no import puts them back on its list', async () => {
  const [first, second, third, own] = [await addList(), await addList(), await addList(), await addList()];
  const email = 'twice@example.com';
  const token = await join(email, first, own);
  ok(await admin.patch('/subscribers', { from: first, to: second }));
  ok(await admin.patch('/subscribers', { from: second, to: third }));
  ok(await visitor.post(`/newsletters/unsubscribe?token=${token}&list=${second}`));
  expect(await listsOf(email)).toEqual([own]);
  expect(ok(await importCsv(second, `email\n${email}\n`))).toMatchObject({ added: 0, skipped: 1 });
});

test('tags and dots give no further requests for one mailbox', async () => {
  const listIds = [await addList()];
  const ask = (email) => visitor.post('/newsletters/requests', { email, listIds });
  for (const email of ['a.b@gmail.com', 'ab+1@gmail.com', 'ab+2@googlemail.com']) ok(await ask(email));
  expectProblem(await ask('a.b+3@gmail.com'), 429);
  ok(await ask('ab@example.com'));
});

test('a reader downloads their lists, and deleting the account ends them for good', async () => {
  const list = await addList();
  const reader = await site.verifiedMember();
  await join(reader.email, list);
  const stop = { reason: 'bounced', detail: 'No such user' };
  await stopAddress(site.platform.db, { email: reader.email, ...stop }, site.clock.now());
  expect(ok(await reader.post('/me/data', { password }))).toMatchObject({
    newsletters: [{ listId: list, source: 'page' }],
    stoppedMail: stop,
  });
  ok(await reader.post('/me/deletion', { password }));
  expect(ok(await admin.get('/stoppedAddresses'))).toEqual([]);
  expect(ok(await importCsv(list, `email\n${reader.email}\n`))).toMatchObject({ added: 0, skipped: 1 });
});

test('a site without mail offers no list, and says that nothing was sent', async () => {
  const quiet = await siteForTest();
  const list = ok(
    await quiet.admin.post('/mailLists', { name: 'Morning', isUnderArticles: true }),
  ).insertedId;
  const reader = quiet.visitor();
  const { path } = ok(await reader.get(`/approvedArticles/${await quiet.publish()}`));
  expect(ok(await reader.page(path))).not.toMatch(/(action|href)="[^"]*newsletters/);
  expectProblem(await reader.post('/newsletters/requests', { email: 'a@example.com', listIds: [list] }), 409);
  const answer = await reader.fetch(
    'POST',
    `/api/newsletters/signUp?list=${list}&place=article`,
    'email=a@example.com',
    form,
  );
  expect(ok(await reader.page(answer.headers.get('location')))).toContain('sends no newsletter');
});
