import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, newsroomForFile } from '../support/fixtures.ts';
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
