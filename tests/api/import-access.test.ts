import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { day, instantAfter } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { folderOf } from '../support/import-files.ts';

const site = await newsroomForFile();
const { admin } = site;
const importFiles = (files, options) => runImport(site.platform, { path: folderOf(files), ...options });
const start = site.clock.now();
const inDays = (days) => instantAfter(start, days * day);
const inTenYears = expect.toSatisfy((end) => end >= inDays(3650) && end < inDays(3651));
const readersAt = async (domain) => ok(await admin.get(`/readers?search=@${domain}`)).reverse();
const endsAt = async (domain) =>
  Object.fromEntries((await readersAt(domain)).map(({ name, accessEndsAt }) => [name, accessEndsAt]));
const customersAt = (domain) =>
  site.platform.db
    .selectFrom('importedPayers')
    .select(['email', 'customerId'])
    .where('email', 'like', `%@${domain}`)
    .orderBy('userId')
    .execute();

test("Ghost's complimentary members get a pass, and its customers are remembered", async () => {
  const files = {
    'members.csv': [
      'email,complimentary_plan,stripe_customer_id,gift_id',
      'guest@one.example,true,,',
      'payer@one.example,,cus_One,',
      'gifted@one.example,,,g1',
      'garbled@one.example,perhaps,12345,',
      'free@one.example,false,,',
    ].join('\n'),
  };
  const rehearsal = await importFiles(files, { dryRun: true });
  expect(await readersAt('one.example')).toEqual([]);
  const report = await importFiles(files);
  expect(report).toEqual(rehearsal);
  expect(report.created).toEqual({ users: 5, passes: 1, payers: 3 });
  expect(report.warnings).toEqual([
    expect.stringMatching(/line 5: "perhaps" is neither yes nor no/),
    expect.stringMatching(/line 5: "12345" is not the id of a Stripe customer/),
    expect.stringMatching(/3 of these readers paid.*broadsheet adopt/),
  ]);
  expect(await endsAt('one.example')).toEqual({
    guest: inTenYears,
    payer: null,
    gifted: null,
    garbled: null,
    free: null,
  });
  expect((await customersAt('one.example')).map(({ customerId }) => customerId)).toEqual([
    'cus_One',
    null,
    null,
  ]);
  expect(await importFiles(files)).toMatchObject({ created: {}, updated: {} });
});

test("Substack's subscribers read up to their expiry, and its second file names their customers", async () => {
  const report = await importFiles({
    'email_list.csv': [
      'email,active_subscription,expiry,plan',
      `paid@two.example,true,${inDays(20)},monthly`,
      `gift@two.example,true,${inDays(90)},gift`,
      'forever@two.example,true,2999-01-01T00:00:00.000Z,comp',
      `refunded@two.example,false,${inDays(20)},other`,
      `over@two.example,true,${inDays(-1)},gift`,
      'vague@two.example,true,soon,comp',
    ].join('\n'),
    'subscribers.csv': `email,stripe_connected_customer_id,type,expiry\npaid@two.example,cus_Two,paid,${inDays(20)}`,
  });
  expect(await endsAt('two.example')).toEqual({
    paid: inDays(20),
    gift: inDays(90),
    forever: inTenYears,
    refunded: null,
    over: null,
    vague: null,
  });
  expect(await customersAt('two.example')).toEqual([{ email: 'paid@two.example', customerId: 'cus_Two' }]);
  expect([report.created, report.updated]).toEqual([{ users: 6, passes: 3, payers: 1 }, {}]);
  for (const words of [/"soon" is not a date/, /Disconnect Stripe/, /application fee/])
    expect(report.warnings).toContainEqual(expect.stringMatching(words));
});

test('members whom an earlier release imported gain their access when the file comes again', async () => {
  await importFiles({ 'a.csv': 'email\nguest@three.example\npayer@three.example' });
  const { created } = await importFiles({
    'a.csv':
      'email,complimentary_plan,stripe_customer_id\nguest@three.example,true,\npayer@three.example,,cus_Three',
  });
  expect(created).toEqual({ passes: 1, payers: 1 });
  expect((await readersAt('three.example')).map(({ state }) => state)).toEqual([
    'complimentary',
    'unadopted',
  ]);
});

test('a withdrawn pass stays withdrawn, until a file names a later end', async () => {
  const paidFor = (days) => ({ 'a.csv': `email,paid until\nr@four.example,${inDays(days)}` });
  await importFiles(paidFor(10));
  const [{ _id }] = await readersAt('four.example');
  ok(await admin.post(`/passes/${ok(await admin.get(`/users/${_id}/passes`))[0]._id}/withdraw`));
  await importFiles(paidFor(10));
  expect(await endsAt('four.example')).toEqual({ r: null });
  await importFiles(paidFor(40));
  await importFiles(paidFor(70));
  expect(await endsAt('four.example')).toEqual({ r: inDays(70) });
});

test('an end whose day and month may be either way round is not guessed', async () => {
  const year = site.clock.now().getUTCFullYear() + 2;
  const files = { 'a.csv': `email,paid until\nr@five.example,01/02/${year}` };
  await expect(importFiles(files)).rejects.toThrow(/line 2: "01\/02\/\d+" is ambiguous/);
  await importFiles(files, { dateOrder: 'dmy' });
  expect(await endsAt('five.example')).toEqual({ r: `${year}-02-01T00:00:00.000Z` });
});
