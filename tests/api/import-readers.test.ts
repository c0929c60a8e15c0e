import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { folderOf } from '../support/import-files.ts';
import { accessOf } from '../support/subscriptions.ts';

const site = await newsroomForFile();
const { db } = site.platform;
const importFiles = (files, options) => runImport(site.platform, { path: folderOf(files), ...options });
const rowsAt = (table, domain) =>
  db.selectFrom(table).selectAll().where('email', 'like', `%@%${domain}`).orderBy('email').execute();
const subscribersAt = async (domain) => (await rowsAt('subscribers', domain)).map(({ email }) => email);

test('one row that refuses mail outweighs any that agree, wherever it stands', async () => {
  const others = Array.from({ length: 60 }, (_, index) => `r${index}@example.org,no\n`).join('');
  const files = {
    'a.csv': `email,subscribed\nfirst@one.example,no\nlast@one.example,yes\nzoë@one.example,yes\nboth@one.example,yes\nfiles@one.example,yes\n${others}first@one.example,yes\nLAST@one.example,no\nZoe <ZOE\u0308@one.example>,\nboth@one.example,yes\nghost@one.example,no\n`,
    'b.csv': 'email,unsubscribed\nfiles@one.example,yes\n',
    'members.csv': 'email,subscribed_to_emails,complimentary_plan\nghost@one.example,true,\n',
  };
  const rehearsal = await importFiles(files, { dryRun: true });
  const report = await importFiles(files);
  expect(await subscribersAt('one.example')).toEqual(['both@one.example']);
  expect(report).toEqual(rehearsal);
  expect(report.created.subscribers).toBe(1);
  expect(report.warnings).toContainEqual(expect.stringMatching(/^a.csv, line 3: Another row does not agree/));
  const mailed = (await rowsAt('users', 'one.example')).filter(({ wantsMail }) => wantsMail);
  expect(mailed.map(({ email }) => email)).toEqual(['both@one.example']);
});

test('a list that says nothing about mail does not outweigh a yes', async () => {
  await importFiles({ 'a.csv': 'email\nr@two.example\n', 'b.csv': 'email,subscribed\nr@two.example,yes\n' });
  expect(await subscribersAt('two.example')).toEqual(['r@two.example']);
});

test('an address may be Unicode, a link, or written with its name', async () => {
  const cells = [
    'a@bücher.three.example',
    'béa@three.example',
    '"""Sample, Cy"" <c@three.example>"',
    'mailto:d@three.example',
    'e@three.example <e@three.example>',
    '"F <f@three.example>, G <g@three.example>"',
  ];
  const { skipped } = await importFiles({ 'a.csv': ['email', ...cells].join('\n') });
  expect((await rowsAt('users', 'three.example')).map(({ name, email }) => [name, email])).toEqual([
    ['a', 'a@xn--bcher-kva.three.example'],
    ['béa', 'béa@three.example'],
    ['Sample, Cy', 'c@three.example'],
    ['d', 'd@three.example'],
    ['e', 'e@three.example'],
  ]);
  expect(skipped).toEqual({ users: 1 });
});

test('an author written with their address has only their name in the byline', async () => {
  await importFiles({ 'a.csv': 'title,body,author\nSigned,Text.,Sample Writer <rené@four.example>\n' });
  expect(ok(await site.visitor().get('/approvedArticles/signed')).authorName).toBe('Sample Writer');
  expect(await rowsAt('users', 'four.example')).toMatchObject([{ email: 'rené@four.example' }]);
});

test('an author whom the same import lists as refusing mail gets none', async () => {
  await importFiles({
    'articles.csv': 'title,body,author\nOne,Text.,no@five.example\nTwo,Text.,yes@five.example\n',
    'readers.csv': 'email,subscribed\nno@five.example,no\nyes@five.example,yes\n',
  });
  expect(await rowsAt('users', 'five.example')).toMatchObject([{ wantsMail: 0 }, { wantsMail: 1 }]);
});

test('a name that a cell breaks over two lines is one line', async () => {
  await importFiles({ 'a.csv': 'email,name\nr@six.example,"Sample\n\tReader"\n' });
  expect(await rowsAt('users', 'six.example')).toMatchObject([{ name: 'Sample Reader' }]);
});

test('JSON under a stray line is not taken for a table', async () => {
  const json = JSON.stringify({ name: 'Sample', email: '', title: '', body: '', secret: 'kept' });
  await expect(importFiles({ export: `// exported today\n${json}\n` })).rejects.toThrow('is in no format');
});

test('an account that has not verified its address gets no imported pass', async () => {
  const [unverified, verified] = [await site.member(), await site.member()];
  await db.updateTable('users').set({ emailVerified: 1 }).where('id', '=', verified.id).execute();
  const { warnings } = await importFiles({
    'a.csv': `email,complimentary\n${unverified.email},yes\n${verified.email},yes\n`,
  });
  expect(warnings).toContainEqual(expect.stringMatching(/line 2: .*gets no pass/));
  expect([await accessOf(site, unverified), await accessOf(site, verified)]).toEqual([
    null,
    expect.any(String),
  ]);
});
