import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const [reader, another] = [await site.member('Morning Reader'), await site.member()];
const praise = { rating: 3.5, title: 'Good paper', text: 'I read it daily.' };
const moderate = ({ _id, version }, status = 'approved') =>
  admin.patch(`/opinions/${_id}`, { status, version });
const review = async (by, id, rating) =>
  ok(await by.put(`/approvedArticles/${id}/myReview`, { rating })).opinion;
const ratingsOf = async (id) => ok(await visitor.get(`/approvedArticles/${id}/reception`));

test('feedback shows once an admin approves it, and a change waits again', async () => {
  const { opinion } = ok(await reader.put('/myFeedback', { ...praise, status: 'approved' }));
  expect(ok(await visitor.get('/feedback'))).toEqual([]);
  ok(await moderate(opinion));
  expect(ok(await visitor.get('/feedback'))).toMatchObject([{ ...praise, readerName: 'Morning Reader' }]);

  ok(await reader.put('/myFeedback', { ...praise, text: 'Other words.' }));
  expectProblem(await moderate(opinion), 409, /changed/);
  expect(ok(await visitor.get('/feedback'))).toEqual([]);
  expect(ok(await reader.get('/myFeedback')).opinion).toMatchObject({
    text: 'Other words.',
    status: 'pending',
  });
});

test.each(['approved', 'hidden'])('an opinion that is sent again unchanged stays %s', async (status) => {
  const writer = await site.member();
  for (const path of ['/myFeedback', `/approvedArticles/${await site.publish()}/myReview`]) {
    const { opinion } = ok(await writer.put(path, praise));
    ok(await moderate(opinion, status));
    site.clock.advance(60_000);
    expect(ok(await writer.put(path, praise)).opinion).toEqual({ ...opinion, status });
    expect(ok(await writer.put(path, { ...praise, rating: 4 })).opinion.status).toBe('pending');
    ok(await writer.delete(`/opinions/${opinion._id}`));
  }
});

test.each([0, 0.25, 3.3, 5.5, '4', null])('%j is no rating', async (rating) => {
  expectFieldError(await reader.put('/myFeedback', { ...praise, rating }), 'rating', /half a star to five/);
});

test('a reader has one review of an article, however often it is sent', async () => {
  const id = await site.publish({ articleTitle: 'Reviewed' });
  await atOnce(5, () => review(reader, id, 4));
  expect(ok(await admin.get('/opinions?kind=review&status=pending'))).toMatchObject([
    { articleId: id, articleTitle: 'Reviewed', rating: 4 },
  ]);
});

test("only approved reviews make up an article's rating", async () => {
  const id = await site.publish();
  expect(await ratingsOf(id)).toMatchObject({ ratings: 0, average: null });
  const lowest = await review(reader, id, 0.5);
  for (const opinion of [lowest, await review(another, id, 5)]) ok(await moderate(opinion));
  await review(admin, id, 3);
  expect(await ratingsOf(id)).toMatchObject({ ratings: 2, average: 2.8, byStars: [1, 0, 0, 0, 1] });
  ok(await moderate(lowest, 'hidden'));
  expect(ok(await visitor.get(`/approvedArticles/${id}/reviews`))).toMatchObject([{ rating: 5 }]);
});

test("an article's reviews go with it, and an unapproved one takes none", async () => {
  const id = await site.publish();
  const opinion = await review(reader, id, 4);
  ok(await admin.delete(`/articles/${id}`));
  ok(await admin.delete(`/binnedArticles/${id}`));
  expectProblem(await moderate(opinion), 404);
  expectProblem(
    await reader.put(`/approvedArticles/${await site.submit(reader)}/myReview`, { rating: 4 }),
    404,
  );
});

test('only those who can read a premium article review it, and a review outlasts the pass', async () => {
  const [author, subscriber] = [await site.member(), await site.passHolder()];
  const id = await site.publish({ author, isPremium: true });
  const path = `/approvedArticles/${id}/myReview`;
  expect((await reader.put(path, { rating: 1 })).body).toMatchObject({ status: 403, code: 'needs-pass' });
  expect(ok(await reader.get(path)).opinion).toBeNull();
  for (const person of [author, admin]) await review(person, id, 4);
  const opinion = await review(subscriber, id, 4);

  site.clock.advance(ok(await subscriber.get('/me')).passSecondsLeft * 1000 + 1000);
  expectProblem(await subscriber.put(path, { rating: 1 }), 403);
  expect(ok(await subscriber.get(path)).opinion).toEqual(opinion);
  ok(await subscriber.delete(`/opinions/${opinion._id}`));
});

test('shares are counted by channel', async () => {
  const id = await site.publish();
  const share = (channel) => visitor.post(`/approvedArticles/${id}/shares`, { channel });
  await Promise.all(['link', 'link', 'email'].map(share));
  expectFieldError(await share('pigeon'), 'channel');
  expect((await ratingsOf(id)).shares).toMatchObject({ link: 2, email: 1, facebook: 0 });
});
