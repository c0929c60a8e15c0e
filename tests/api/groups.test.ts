import { expect, test } from 'vitest';
import { graceDays } from '#contract/subscriptions.ts';
import { seatsHeldBy } from '#server/features/billing/groups/read-groups.ts';
import { createTestGateway } from '#server/features/billing/passes/test-gateway.ts';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, siteForTest, statusesOf } from '../support/fixtures.ts';
import { buySeats, linkOf, sellSeats } from '../support/groups.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { goodCard, password } from '../support/newsroom.ts';
import { tablesOf } from '../support/site-copies.ts';
import { passTime } from '../support/subscriptions.ts';

const site = await mailedNewsroomForFile();
const { admin } = site;
await sellSeats(site);
const marker = 'ZEBRAMARKER';
const articleDescription = `${'The harbour reopened this morning. '.repeat(12)}${marker}`;
const story = await site.publish({ isPremium: true, articleDescription });

const newGroup = async (seats) => buySeats(await site.member(), seats);
const groupOf = async (buyer) => ok(await buyer.get('/group')).group;
const join = (reader, token) => reader.put(`/invitations/${token}`);
const invite = (buyer, ...emails) => buyer.post('/seats', { emails });
const reads = async (reader) => (await reader.get(`/approvedArticles/${story}`)).text.includes(marker);

async function memberOf(buyer) {
  const reader = await site.member();
  ok(await join(reader, await linkOf(buyer)));
  return reader;
}

test("seats cost the plan's price each, on a plan that is open to groups", async () => {
  const buyer = await site.member();
  expectFieldError(await buyer.post('/group', { plan: '10days', seats: 3 }), 'plan', /not offered to groups/);
  expectFieldError(await buyer.post('/group', { plan: 'monthly', seats: 1 }), 'seats', /from 2 to 500/);
  expectFieldError(await admin.put('/groupPlans', { plans: ['10days'] }), 'plans', /not a plan that renews/);
  ok(await buyer.post('/group', { plan: 'monthly', seats: 3 }));
  expectProblem(await buyer.put('/group/link'), 404, /no group/);

  await buySeats(buyer, 3);
  expect(ok(await buyer.get('/myPasses'))).toMatchObject([{ payment: { amount: 2400 } }]);
  expect(await groupOf(buyer)).toEqual({ size: 3, free: 2, isPaid: true, path: null, seats: [] });
  expect(await reads(buyer)).toBe(true);
});

test('an invitation keeps a seat, works once, and opens premium articles until the seat is freed', async () => {
  const buyer = await newGroup(2);
  const { insertedId } = ok(await invite(buyer, 'Friend@Example.com'));
  const token = await site.mailedToken('friend@example.com', 'join');
  const [friend, stranger] = [await site.member(), await site.member()];
  expectProblem(await join(stranger, await linkOf(buyer)), 409, /full: all 2 seats are taken/);
  expectProblem(await join(stranger, `${insertedId}${'a'.repeat(22)}`), 410);

  const page = await site.visitor().page(`/join?token=${token}`);
  expect([page.text.includes(buyer.name), page.headers.get('cache-control')]).toEqual([true, 'no-store']);
  expect(page.text).not.toContain(buyer.email);
  expect([ok(await join(friend, token)), ok(await join(friend, token))]).toEqual([
    { modifiedCount: 1 },
    { modifiedCount: 0 },
  ]);
  expectProblem(await join(stranger, token), 410, /used or withdrawn/);
  expect([await reads(friend), await reads(stranger)]).toEqual([true, false]);
  expect((await groupOf(buyer)).seats).toMatchObject([{ name: friend.name, email: friend.email }]);
  expect(JSON.stringify(site.smtp.letters)).not.toContain(marker);

  expectProblem(await stranger.delete(`/seats/${insertedId}`), 404);
  ok(await buyer.delete(`/seats/${insertedId}`));
  expect(await reads(friend)).toBe(false);
  expectProblem(await join(friend, token), 410);
});

test('a list of addresses is invited whole or not at all, and the refusal names the cause', async () => {
  const buyer = await newGroup(3);
  expectProblem(
    await invite(buyer, 'a@x.example', 'b@x.example', 'c@x.example'),
    409,
    /2 free seats.*3 addresses/,
  );
  expectFieldError(await invite(buyer, 'a@x.example', 'b@'), 'emails', /“b@” is not an address/);
  expectFieldError(await invite(buyer, buyer.email), 'emails', /has a seat/, 409);
  expect(await site.lettersTo('a@x.example')).toEqual([]);
  ok(await invite(buyer, 'a@x.example', 'b@x.example', 'A@x.example'));
  expectProblem(await invite(buyer, 'c@x.example'), 409, /full: all 3 seats are taken/);
});

test('inviting and freeing cannot mail without end', async () => {
  const buyer = await newGroup(2);
  for (let round = 0; round < 24; round++)
    ok(await buyer.delete(`/seats/${ok(await invite(buyer, 'again@x.example')).insertedId}`));
  expectProblem(await invite(buyer, 'again@x.example'), 429, /24 invitations a day/);
});

test('requests at the same moment cannot overspend the seats', async () => {
  const buyer = await newGroup(4);
  const token = await linkOf(buyer);
  const readers = await atOnce(8, () => site.member());
  const answers = await atOnce(12, (index) =>
    index % 3 === 2
      ? invite(buyer, `racer${index}@x.example`)
      : join(readers[index - Math.floor(index / 3)], token),
  );
  expect(statusesOf(answers)).toEqual([200, 200, 200, ...Array(9).fill(409)]);
  expect((await groupOf(buyer)).seats).toHaveLength(3);

  const other = await newGroup(5);
  ok(await invite(other, 'shared@x.example'));
  const once = await site.mailedToken('shared@x.example', 'join');
  expect(statusesOf(await atOnce(3, (index) => join(readers[index], once)))).toEqual([200, 410, 410]);
  const link = await linkOf(other);
  expect(statusesOf(await atOnce(3, () => join(readers[7], link)))).toEqual([200, 200, 200]);
  expect((await groupOf(other)).seats).toHaveLength(2);
});

test('somebody who was invited takes their own seat by the link too, and can leave', async () => {
  const buyer = await newGroup(2);
  const reader = await site.verifiedMember();
  ok(await invite(buyer, reader.email));
  ok(await join(reader, await linkOf(buyer)));
  const [seat] = ok(await reader.get('/mySeats'));
  expect(seat).toMatchObject({ buyerName: buyer.name, isPaid: true });
  ok(await reader.delete(`/seats/${seat._id}`));
  expect([await reads(reader), (await groupOf(buyer)).free]).toEqual([false, 1]);
});

test('a link that was turned off stays dead', async () => {
  const buyer = await newGroup(2);
  const token = await linkOf(buyer);
  expect(await linkOf(buyer)).toBe(token);
  ok(await buyer.delete('/group/link'));
  expect(await linkOf(buyer)).not.toBe(token);
  expectProblem(await join(await site.member(), token), 410);
});

test('a buyer adds seats, and cannot go below those that are taken', async () => {
  const buyer = await newGroup(2);
  await memberOf(buyer);
  ok(await buyer.patch('/group', { seats: 4 }));
  await memberOf(buyer);
  expectFieldError(await buyer.patch('/group', { seats: 2 }), 'seats', /3 seats are taken/, 409);
  ok(await buyer.patch('/group', { seats: 3 }));
  expect(await groupOf(buyer)).toMatchObject({ size: 3, free: 0 });
});

test('a quantity that is lowered at the gateway frees invitations first, and then the newest seats', async () => {
  const buyer = await newGroup(4);
  ok(await invite(buyer, 'late@x.example'));
  const [first, second] = [await memberOf(buyer), await memberOf(buyer)];
  const { db, clock } = site.platform;
  const row = await db
    .selectFrom('subscriptions')
    .selectAll()
    .where('userId', '=', buyer.id)
    .executeTakeFirst();
  const { plan, planLabel, amount, currency, renews } = row;
  await createTestGateway(db, clock).changePrice(row.gatewayId, {
    plan,
    planLabel,
    amount,
    currency,
    renews,
    quantity: 2,
  });
  ok(await buyer.post('/subscription/check', { purpose: 'group' }));
  expect([await reads(first), await reads(second)]).toEqual([true, false]);
  expect((await groupOf(buyer)).seats).toHaveLength(1);
});

test("a refund closes the group's seats, also those that were added since", async () => {
  const buyer = await newGroup(3);
  const [{ payment }] = ok(await buyer.get('/myPasses'));
  ok(await buyer.patch('/group', { seats: 4 }));
  const token = await linkOf(buyer);
  const reader = await memberOf(buyer);
  ok(await admin.post(`/payments/${payment._id}/refund`));
  expect([await reads(reader), await reads(buyer)]).toEqual([false, false]);
  expect((await join(await site.member(), token)).status).toBeOneOf([409, 410]);
});

test('an export carries institutions, the plans open to groups and the seats that are held', async () => {
  const buyer = await newGroup(3);
  const reader = await memberOf(buyer);
  ok(await invite(buyer, 'unexported@x.example'));
  const terms = { name: 'Town Library', networks: ['192.0.2.0/24'], lastDay: '2099-06-30' };
  ok(await admin.post('/institutions', terms));

  const moved = await siteForTest();
  const { bytes } = await admin.get('/export');
  const { _id } = ok(await moved.admin.post('/imports', { fileName: 'export.zip', size: bytes.length }));
  const piece = new FormData();
  piece.set('piece', new Blob([bytes]));
  ok(await moved.admin.put(`/imports/${_id}/file?offset=0`, piece));
  ok(await moved.admin.post(`/imports/${_id}/run`, {}));
  await expect
    .poll(async () => ok(await moved.admin.get('/imports/latest')).upload.state)
    .not.toBe('running');

  expect(ok(await moved.admin.get('/institutions'))).toEqual(ok(await admin.get('/institutions')));
  expect(ok(await moved.admin.get('/groupPlans'))).toMatchObject([{ value: 'monthly' }]);
  expect(await seatsHeldBy(moved.platform.db, reader.id, site.clock.now())).toEqual(
    ok(await reader.get('/mySeats')),
  );
});

test('a deleted member or buyer leaves nothing in a group', async () => {
  const buyer = await newGroup(4);
  const [leaver, stayer] = [await memberOf(buyer), await memberOf(buyer)];
  const invited = await site.verifiedMember();
  ok(await invite(buyer, invited.email));
  expect(ok(await leaver.post('/me/data', { password })).seats).toHaveLength(1);
  for (const person of [leaver, invited]) ok(await person.post('/me/deletion', { password }));
  expect((await groupOf(buyer)).seats).toMatchObject([{ email: stayer.email }]);

  ok(await invite(buyer, 'waiting@x.example'));
  ok(await buyer.post('/me/deletion', { password }));
  expect([await reads(stayer), ok(await stayer.get('/mySeats'))]).toEqual([false, []]);
  const stored = JSON.stringify(await tablesOf(site.platform.db, /^search/));
  for (const trace of [buyer.email, invited.email, 'waiting@x.example']) expect(stored).not.toContain(trace);
});

test('a group has its grace though its buyer holds a longer pass', async () => {
  const buyer = await newGroup(2);
  const reader = await memberOf(buyer);
  ok(await admin.post(`/users/${buyer.id}/passes`, { length: 365, unit: 'day' }));
  const { renewsAt } = ok(await buyer.get('/subscription?purpose=group'));
  await passTime(site, Date.parse(renewsAt) - site.clock.now() - day / 48);
  const seats = await seatsHeldBy(site.platform.db, reader.id, new Date(Date.parse(renewsAt) + day));
  expect(seats).toMatchObject([{ isPaid: true }]);
});

test('members read while it is paid: through a renewal and its grace, and to the end of a cancelled period', async () => {
  const buyer = await newGroup(2);
  const reader = await memberOf(buyer);
  async function readsAfter(days) {
    site.clock.advance(days * day);
    for (const person of [buyer, reader])
      ok(await person.post('/auth/sign-in/email', { email: person.email, password }));
    ok(await buyer.post('/subscription/check', { purpose: 'group' }));
    return reads(reader);
  }

  expect(await readsAfter(32)).toBe(true);
  ok(await buyer.put('/test-payments/card', { purpose: 'group', card: '4000000000000341' }));
  expect(await readsAfter(31)).toBe(true);
  expect(await readsAfter(graceDays)).toBe(false);
  expectProblem(await invite(buyer, 'unpaid@x.example'), 409, /not paid/);
  ok(await buyer.put('/test-payments/card', { purpose: 'group', card: goodCard }));
  ok(await buyer.delete('/subscription?purpose=group'));
  expect(await readsAfter(1)).toBe(true);
  expect(await readsAfter(31)).toBe(false);
  expect([await groupOf(buyer), ok(await reader.get('/mySeats'))]).toEqual([null, []]);
});
