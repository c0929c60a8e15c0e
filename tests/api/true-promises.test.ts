import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';

const site = await newsroomForFile();
const { admin } = site;
const pageText = async (path) => ok(await site.visitor().page(path));

test('nobody is invited to write while submissions are closed', async () => {
  await site.publish();
  for (const path of ['/', '/signUp']) expect(await pageText(path)).toContain('write for the paper');
  ok(await admin.patch('/site/settings', { takesSubmissions: false }));
  for (const path of ['/', '/signUp']) expect(await pageText(path)).not.toContain('write for the paper');
  expect(await pageText('/')).toContain('Submissions are closed for now.');
  ok(await admin.patch('/site/settings', { takesSubmissions: true }));
});

test('an article that was approved is not said to await approval', async () => {
  const id = await site.publish();
  ok(await admin.patch(`/unpublishArticles/${id}`));
  expectProblem(await admin.patch(`/makePremium/${id}`), 409, /has been unpublished/);
  expectProblem(await admin.put(`/featuredArticles/${id}`), 409, /has been unpublished/);
  ok(await admin.delete(`/articles/${id}`));
  expectProblem(await admin.patch(`/makePremium/${id}`), 409, /moved to the bin/);
});

test('the questions offer no pass while none is on sale', async () => {
  const unpaid = await siteForTest({ withTestGateway: false });
  await unpaid.publish();
  const page = ok(await unpaid.visitor().page('/'));
  expect(page).toContain('Got Questions?');
  expect(page).not.toMatch(/buy a pass|plan is for testing/);
});
