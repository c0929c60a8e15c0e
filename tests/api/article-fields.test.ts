import { expect, test } from 'vitest';
import { fieldNames, plainFields } from '#contract/article-fields.ts';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { compareCopies } from '#web/features/newsroom/articles/compare-copies.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { articleForm, password, publisherName } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { exported } from '../support/site-copies.ts';

const site = await newsroomForFile();
const { admin } = site;
const { db } = site.platform;
const wordsIn = (mark) => Object.fromEntries(plainFields.map((name) => [name, `${mark} words of ${name}`]));

test('each plain field has a column of `revisions`, from a migration', async () => {
  const { columns } = (await db.introspection.getTables()).find(({ name }) => name === 'revisions');
  expect(columns.map(({ name }) => name)).toEqual(expect.arrayContaining(plainFields));
});

test('each plain field goes from a draft to the reader, the history, the download and another site', async () => {
  const author = await site.member();
  const [words, draftId] = [wordsIn('First'), 'f'.repeat(20)];
  ok(await author.put(`/drafts/${draftId}`, words));
  expect(ok(await author.get(`/drafts/${draftId}`))).toMatchObject(words);

  const id = await site.publish({ author, ...words });
  expect(ok(await site.visitor().get(`/approvedArticles/${id}`))).toMatchObject(words);
  const page = ok(await site.visitor().page(`/articlesDetails/${id}`)).replace(/<script.*?<\/script>/gs, '');
  for (const name of plainFields) expect(page, `The article's page must show ${name}`).toContain(words[name]);
  expect(ok(await author.get(`/draftHistory/${id}-1`))).toMatchObject(words);
  expect(ok(await author.post('/me/data', { password }))).toMatchObject({
    articles: [{ versions: [words] }],
    drafts: [{ fields: words }],
  });

  const other = await siteForTest({}, startSite);
  await runImport(other.platform, { path: await exported(site.platform) });
  expect(ok(await other.visitor().get(`/approvedArticles/${id}`))).toMatchObject(words);
});

test.each(plainFields)('an edit of %s alone waits, and the desk is shown it', async (name) => {
  const author = await site.member();
  const id = await site.publish({ author });
  expect(ok(await author.patch(`/myArticles/${id}`, { publisherName, [name]: 'Changed' })).awaitsReview).toBe(
    true,
  );
  const { live, ...newest } = ok(await admin.get(`/articles/${id}`));
  expect(compareCopies(live, newest, String).fields).toMatchObject([
    { pieces: [{ text: 'Changed', change: 'added' }] },
  ]);
});

test.each(plainFields)('emptying %s in a draft keeps the earlier text', async (name) => {
  const author = await site.member();
  const id = author.id;
  for (const [version, text] of ['Some', 'Some words', 'Some words more', ''].entries())
    ok(await author.put(`/drafts/${id}`, { articleTitle: 'Kept', [name]: text, version }));
  expect(ok(await author.get(`/draftHistory?draftId=${id}`))[0].reason).toBe('deletion');
});

test.each(fieldNames)('a draft that was stored without %s opens, saves and is submitted', async (name) => {
  const author = await site.member();
  const id = author.id;
  ok(await author.put(`/drafts/${id}`, { articleTitle: 'Older', ...wordsIn('Older') }));
  const stored = await db.selectFrom('drafts').select('json').where('id', '=', id).executeTakeFirst();
  const json = JSON.stringify({ ...JSON.parse(stored.json), [name]: undefined });
  await db.updateTable('drafts').set({ json }).where('id', '=', id).execute();

  expect(ok(await author.get(`/drafts/${id}`))[name]).toBeOneOf(['', [], false]);
  ok(await author.put(`/drafts/${id}`, { articleTitle: 'Newer', version: 1 }));
  ok(await author.post('/articles', articleForm({ draftId: id })));
});
