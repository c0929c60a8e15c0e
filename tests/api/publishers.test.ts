import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { articleForm, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const add = (publisherName) => admin.post('/publishers', { publisherName, publisherImage: remotePicture });

test('a publisher needs a name and a picture', async () => {
  expect(Object.keys((await admin.post('/publishers', {})).body.errors)).toEqual([
    'publisherName',
    'publisherImage',
  ]);
});

test('names are unique without regard to case, even when added at the same moment', async () => {
  const names = ['Écho du Port', 'ÉCHO DU PORT', ' écho du port '];
  expect(statusesOf(await atOnce(3, (index) => add(names[index])))).toEqual([200, 409, 409]);
  const renamed = await admin.patch(`/publishers/${site.publisherId}`, { publisherName: names[1] });
  expectFieldError(renamed, 'publisherName', /already exists/, 409);
});

test('an article must name a publisher that exists', async () => {
  const answer = await admin.post('/articles', articleForm({ publisherName: 'Nobody' }));
  expectFieldError(answer, 'publisherName', /no publisher named “Nobody”/);
});

test('a renamed publisher keeps its articles and its picture', async () => {
  const { insertedId } = ok(await add('Old Name'));
  const id = await site.publish({ publisherName: 'Old Name' });
  ok(await admin.patch(`/publishers/${insertedId}`, { publisherName: 'New Name' }));
  expect(ok(await admin.get('/approvedArticles?publisher=New Name'))).toMatchObject([
    { _id: id, publisherName: 'New Name' },
  ]);
  expect(ok(await admin.get(`/publishers/${insertedId}`)).publisherImage).toBe(remotePicture);
});

test('a publisher can be deleted only once no article names it', async () => {
  const { insertedId } = ok(await add('Short-lived'));
  const id = await site.submit(admin, { publisherName: 'Short-lived' });
  expectProblem(await admin.delete(`/publishers/${insertedId}`), 409, /has articles/);
  ok(await admin.delete(`/articles/${id}`));
  ok(await admin.delete(`/binnedArticles/${id}`));
  ok(await admin.delete(`/publishers/${insertedId}`));
  expect(ok(await admin.get('/publisherNames'))).not.toContain('Short-lived');
});
