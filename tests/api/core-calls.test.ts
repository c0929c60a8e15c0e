import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { articleForm, goodCard, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const admin = await site.admin.useToken();
const writer = await (await site.member('Sports Desk')).useToken();
// Scripts hold only the token.
for (const client of [admin, writer]) client.cookies.clear();

const text = expect.any(String);
const inserted = { insertedId: text };
const modified = { modifiedCount: 1 };
const deleted = { deletedCount: 1 };

test('the account calls keep their paths and field names', async () => {
  const reader = await site.member('Night Reader');
  const { email } = reader;
  expect(ok(await reader.post('/jwt', { email }))).toMatchObject({ token: text });
  const record = { email, name: 'Day Reader', photoURL: remotePicture, subscriptionPeriod: null };
  expect(ok(await reader.post('/users', { ...record, isAdmin: null }))).toEqual({ insertedId: reader.id });
  expect(ok(await admin.get('/users'))[0]).toMatchObject({ ...record, _id: reader.id, isAdmin: false });
  expect(ok(await reader.get('/users-home'))).toEqual(Array(3).fill({ subscriptionPeriod: null }));
  expect(ok(await reader.get(`/users/admin/${email}`))).toEqual({ isAdmin: false });
  expect(ok(await reader.get(`/users/subscription/${email}`))).toMatchObject({ isPremium: false });
  expect(ok(await admin.patch(`/users/${reader.id}`))).toEqual(modified);
});

test('the publisher and article calls keep their paths and field names', async () => {
  const publisher = { publisherName: 'Harbour Herald', publisherImage: remotePicture };
  expect(ok(await admin.post('/publishers', publisher))).toEqual(inserted);
  expect(ok(await writer.get('/publishers'))[0]).toMatchObject({
    ...publisher,
    _id: text,
    name: 'Harbour Herald',
  });

  const form = articleForm({ publisherName: 'Harbour Herald' });
  const imageDeleteUrl = 'https://pictures.example.com/delete/1';
  const { insertedId: id } = ok(await writer.post('/articles', { ...form, imageDeleteUrl }));
  const article = {
    ...form,
    _id: id,
    postedDate: text,
    authorName: 'Sports Desk',
    authorPhoto: text,
    views: 0,
  };
  const waiting = { ...article, status: 'pending', isPremium: false, authorEmail: writer.email };
  expect(ok(await writer.get(`/myArticles?authorEmail=${writer.email}`))).toMatchObject([
    { ...waiting, imageDeleteUrl },
  ]);
  expect(ok(await admin.get('/articles?page=1&limit=3'))).toMatchObject({
    articles: [waiting],
    currentPage: 1,
    totalPages: 1,
  });
  expect(ok(await admin.get('/analyticsArticles'))).toMatchObject([{ publisherName: 'Harbour Herald' }]);

  const verdict = { status: 'decline', declineReason: 'No sources.' };
  expect(ok(await admin.patch(`/declineArticles/${id}`, verdict))).toEqual(modified);
  expect(ok(await writer.patch(`/myArticles/${id}`, form))).toMatchObject(modified);
  expect(ok(await admin.patch(`/approveArticles/${id}`))).toEqual(modified);
  expect(ok(await writer.get('/approvedArticles'))).toMatchObject([article]);
  expect(ok(await writer.get('/trendingArticles'))).toMatchObject([article]);
  expect(ok(await writer.get(`/approvedArticles/${id}`))).toMatchObject({ ...article, status: 'approved' });
  expect(ok(await writer.patch(`/approvedArticles/${id}/view`))).toMatchObject(modified);
  expect(ok(await admin.patch(`/makePremium/${id}`))).toEqual(modified);
  expect(ok(await admin.get('/premiumArticles'))).toMatchObject([{ _id: id, isPremium: true }]);
  expect(ok(await writer.delete(`/myArticles/${id}`))).toEqual(deleted);
  expect(ok(await admin.delete(`/articles/${await site.submit(writer)}`))).toEqual(deleted);
});

test('the payment calls keep their paths and field names', async () => {
  const { clientSecret } = ok(await writer.post('/create-payment-intent', { packagePrice: { price: 20 } }));
  expect(ok(await writer.post('/test-payments/confirm', { clientSecret, card: goodCard }))).toEqual({
    id: text,
    status: 'succeeded',
  });
  const subscriptionInfo = { price: 20, period: '5days' };
  const claim = await writer.patch(`/userSubscriptionInfo/${writer.email}`, { subscriptionInfo });
  expect(ok(claim)).toMatchObject(modified);
});
