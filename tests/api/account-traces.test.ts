import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { drawPicture, password } from '../support/newsroom.ts';

const site = await mailedNewsroomForFile();
const visitor = site.visitor();
const leave = async (person) => ok(await person.post('/me/deletion', { password }));
const upload = async (person) =>
  ok(await person.upload(await drawPicture(200, 200).png().toBuffer())).data.display_url;

test("deleting an unverified account leaves the digest to the address's owner", async () => {
  const email = 'owner@example.com';
  await site.subscribe(email, 'daily');
  const stranger = await site.member('Sample Stranger', email);
  expect(ok(await stranger.page('/myData'))).not.toContain('any digest subscription');
  await leave(stranger);
  expect(await site.digestOf(email)).toBe('daily');
});

test("deleting an unverified account leaves the owner's request for the digest open, mailed or not", async () => {
  const [mailed, waiting] = [await site.member(), await site.member()];
  ok(await visitor.post('/digest/requests', { email: mailed.email, frequency: 'daily' }));
  await site.catchUp();
  site.smtp.refuse('message', 451);
  ok(await visitor.post('/digest/requests', { email: waiting.email, frequency: 'daily' }));
  await site.catchUp();
  for (const stranger of [mailed, waiting]) await leave(stranger);
  site.smtp.mend();
  site.clock.advance(60 * 60_000);
  for (const { email } of [mailed, waiting]) {
    ok(await visitor.post('/digest/confirm', { token: await site.mailedToken(email, 'digest/confirm') }));
  }
});

test("a deleted account's photos are no longer served, while a published cover stays", async () => {
  const writer = await site.member();
  const [earlier, photo, cover] = [await upload(writer), await upload(writer), await upload(writer)];
  for (const photoURL of [earlier, photo]) ok(await writer.patch('/me', { name: writer.name, photoURL }));
  await site.publish({ author: writer, articleImage: cover });
  const sizesOf = (address) => [
    address,
    ...['160.webp', 'card.jpg'].map((file) => address.replace(/[^/]+$/, file)),
  ];
  for (const address of sizesOf(photo)) ok(await visitor.page(address));

  await leave(writer);
  await site.catchUp();
  for (const address of [earlier, photo].flatMap(sizesOf)) {
    expect((await visitor.page(address)).status, address).toBe(404);
  }
  ok(await visitor.page(cover));
});

test('a photo that somebody else uploaded for the account goes with it too', async () => {
  const reader = await site.member();
  const photoURL = await upload(site.admin);
  ok(await reader.patch('/me', { name: reader.name, photoURL }));
  await leave(reader);
  await site.catchUp();
  expect((await visitor.page(photoURL)).status).toBe(404);
});

test('initials follow a new name, and a photo or chosen initials stay', async () => {
  const reader = await site.member('Sample Reader');
  async function photoAfter(name, photoURL) {
    ok(await reader.patch('/me', { name, photoURL }));
    return ok(await reader.get('/me')).photoURL;
  }
  expect(await photoAfter('Night Desk', '/api/avatars/R')).toBe('/api/avatars/ND');
  ok(await reader.post('/users', { name: 'Arts Page' }));
  expect(ok(await reader.get('/me')).photoURL).toBe('/api/avatars/AP');
  expect(await photoAfter('Day Desk', '/api/avatars/X')).toBe('/api/avatars/X');
  const photo = await upload(reader);
  await photoAfter('Day Desk', photo);
  expect(await photoAfter('Night Desk', photo)).toBe(photo);
});
