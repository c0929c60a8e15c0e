import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, newsroomForFile } from '../support/fixtures.ts';
import { fileOf } from '../support/import-files.ts';
import { articleForm, password } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const invisible = '\u200B \u2060\u3164\u00AD\u2800\u200F\uFE0F\u0085';

test.each([...invisible, invisible])('a title of %j is no title', async (articleTitle) => {
  expectFieldError(await admin.post('/articles', articleForm({ articleTitle })), 'articleTitle', /required/);
});

test('no other required text can be invisible either', async () => {
  const id = await site.submit(admin);
  const account = { email: 'blank@example.com', password, image: '/api/avatars/B' };
  const refusals = [
    ['articleDescription', admin.post('/articles', articleForm({ articleDescription: invisible }))],
    [
      'articleDescription',
      admin.post('/articles', articleForm({ articleBody: '<p>&#8203;</p><p>&shy;</p>' })),
    ],
    ['name', site.visitor().post('/auth/sign-up/email', { ...account, name: invisible })],
    ['publisherName', admin.post('/publishers', { publisherName: invisible, publisherImage: account.image })],
    ['declineReason', admin.patch(`/declineArticles/${id}`, { declineReason: invisible })],
    ['label', admin.post('/tags', { label: invisible })],
    ['name', admin.patch('/site/settings', { name: invisible })],
  ];
  for (const [field, answer] of refusals) expectFieldError(await answer, field, /required/);
});

test('invisible characters among visible ones are kept', async () => {
  const articleTitle = '\u200Fکتاب\u200Cها 👩\u200D🚀';
  const id = await site.publish({ articleTitle });
  expect(ok(await admin.get(`/approvedArticles/${id}`)).articleTitle).toBe(articleTitle);
});

test('an imported story with an invisible title is called Untitled', async () => {
  const path = fileOf(`title,body,date\n\u200B\u3164,Words.,2024-03-14\n`, 'stories.csv');
  expect((await runImport(site.platform, { path })).warnings.join()).toContain('It has no title');
  expect(ok(await admin.get('/approvedArticles/untitled')).articleTitle).toBe('Untitled');
});
