import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;

test('a draft follows its publisher through new names, also from a form that was open meanwhile', async () => {
  const author = await site.member();
  const publisher = ok(
    await admin.post('/publishers', { publisherName: 'Sport', publisherImage: remotePicture }),
  );
  const draftId = 'r'.repeat(20);
  const text = { publisherName: 'Sport', articleBody: '<p>Nine boats sailed.</p>' };
  ok(await author.put(`/drafts/${draftId}`, text));
  ok(await author.put(`/drafts/${draftId}`, { ...text, articleTitle: 'Regatta', version: 1 }));
  for (const publisherName of ['Sports', 'Sport and Leisure']) {
    ok(await admin.patch(`/publishers/${publisher.insertedId}`, { publisherName }));
  }

  const renamed = { publisherName: 'Sport and Leisure' };
  expect(ok(await author.get(`/drafts/${draftId}`))).toMatchObject(renamed);
  const [earlier] = ok(await author.get(`/draftHistory?draftId=${draftId}`));
  expect(ok(await author.get(`/draftHistory/${earlier._id}`))).toMatchObject(renamed);
  expectFieldError(await author.post('/articles', articleForm(text)), 'publisherName');
  await site.submit(author, { ...text, draftId });
  expect(ok(await author.get('/myArticles'))).toMatchObject([renamed]);
});

test('an unsent edit outlives an article that is deleted for good, and its open form goes on saving', async () => {
  const author = await site.member();
  const articleId = await site.publish({ author });
  const draft = `/drafts/${'p'.repeat(20)}`;
  ok(await author.put(draft, { articleTitle: 'Rewritten', articleId, articleVersion: 1 }));
  ok(await admin.delete(`/articles/${articleId}`));
  ok(await admin.delete(`/binnedArticles/${articleId}`));
  expect(ok(await author.get(draft)).articleTitle).toBe('Rewritten');
  ok(await author.put(draft, { articleTitle: 'Rewritten again', articleId, articleVersion: 1, version: 1 }));
  expect(ok(await author.get('/drafts'))).toMatchObject([
    { articleTitle: 'Rewritten again', articleId: null },
  ]);
});

test('a draft of an article in the bin says so, and can become a new article', async () => {
  const author = await site.member();
  const articleId = await site.publish({ author });
  const draftId = 'b'.repeat(20);
  const text = { articleTitle: 'Rewritten', articleBody: '<p>An evening’s work.</p>' };
  ok(await author.put(`/drafts/${draftId}`, { ...text, articleId, articleVersion: 1 }));
  ok(await admin.delete(`/articles/${articleId}`));
  expect(ok(await author.get('/drafts'))).toMatchObject([{ _id: draftId, isArticleBinned: true }]);
  expectProblem(await author.patch(`/myArticles/${articleId}`, articleForm(text)), 404, /in the bin/);

  expectProblem(await admin.delete(`/drafts/${draftId}/article`), 404);
  ok(await author.delete(`/drafts/${draftId}/article`));
  ok(await admin.delete(`/binnedArticles/${articleId}`));
  expect(ok(await author.get(`/drafts/${draftId}`))).toMatchObject({
    ...text,
    articleId: null,
    article: null,
  });
  await site.submit(author, { ...text, draftId });
  expect(ok(await author.get('/drafts'))).toEqual([]);
});
