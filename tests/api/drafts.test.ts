import { expect, test } from 'vitest';
import { limits } from '#contract/limits.ts';
import { ok } from '../support/client.ts';
import { expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { articleForm, drawPicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const minute = 60_000;
const paragraph = (text) => `<p>${text}</p>`;
let made = 0;

async function startDraft(fields = {}, writer = undefined) {
  const author = writer ?? (await site.member());
  const id = String(++made).padStart(20, 'd');
  let version = 0;
  const put = (body) => author.put(`/drafts/${id}`, { ...fields, ...body });
  return {
    id,
    author,
    put,
    async save(text, more) {
      ({ version } = ok(await put({ version, articleBody: paragraph(text), ...more })));
    },
    read: async () => ok(await author.get(`/drafts/${id}`)),
    history: () => historyOf(author, `draftId=${id}`),
  };
}

async function historyOf(client, query) {
  const entries = ok(await client.get(`/draftHistory?${query}`));
  const textOf = async ({ _id }) => ok(await client.get(`/draftHistory/${_id}`)).articleDescription;
  return Promise.all(entries.map(async (entry) => [entry.reason, await textOf(entry)]));
}

test('a draft may lack any field, is sanitised, and is the same after a repeated save', async () => {
  const draft = await startDraft();
  const body = {
    articleTitle: 'T'.repeat(400),
    articleBody: '<p onclick="x()">Tide</p><script>x()</script>',
  };
  expect([ok(await draft.put(body)), ok(await draft.put(body))]).toEqual([{ version: 1 }, { version: 1 }]);
  expect(await draft.read()).toMatchObject({ ...body, articleBody: '<p>Tide</p>', publisherName: '' });
  expect(ok(await draft.author.get('/drafts'))).toMatchObject([{ _id: draft.id, words: 1 }]);
  expect(ok(await draft.author.post('/draftPreview', body)).articleBody).toBe('<p>Tide</p>');
});

test('a stale save is refused and both texts are kept, whichever is chosen', async () => {
  const draft = await startDraft();
  await draft.save('Shared');
  await draft.save('Shared, and the first tab');
  const stale = { version: 1, articleBody: paragraph('Shared, and the second tab') };
  expectProblem(await draft.put(stale), 409, /changed elsewhere/);
  expect((await draft.read()).articleBody).toContain('first tab');
  expect(await draft.history()).toContainEqual(['refused', 'Shared, and the second tab']);
  ok(await draft.put({ ...stale, version: 2, keepsEarlier: true }));
  expect(await draft.history()).toContainEqual(['replaced', 'Shared, and the first tab']);
});

test('a lost answer causes no conflict, and a late save does not undo a later one', async () => {
  const draft = await startDraft();
  const save = (step) => draft.put({ articleTitle: `Step ${step}`, sitting: { id: 'tab', step } });
  for (const step of [1, 3, 2]) ok(await save(step));
  expect((await draft.read()).articleTitle).toBe('Step 3');
});

test('the history thins out typing, and keeps what was emptied or typed over', async () => {
  const draft = await startDraft();
  for (const text of ['One', 'One two', 'One two three', '', 'Four five six', 'Seven eight nine']) {
    await draft.save(text);
  }
  const deletions = [
    ['deletion', 'Four five six'],
    ['deletion', 'One two three'],
  ];
  expect(await draft.history()).toEqual([...deletions, ['autosave', 'One']]);

  for (let length = 1; length <= 65; length++) {
    site.clock.advance(6 * minute);
    await draft.save(`Seven eight nine${' more'.repeat(length)}`);
  }
  const history = await draft.history();
  expect(history).toHaveLength(60);
  expect(history).toEqual(expect.arrayContaining(deletions));
});

test('submitting closes the draft, makes one article, and keeps the history with it', async () => {
  const draft = await startDraft();
  const { author } = draft;
  await draft.save('A paragraph that was cut');
  await draft.save('Final');
  const form = articleForm({ draftId: draft.id, articleBody: paragraph('Final, sent') });
  const answers = await Promise.all([author.post('/articles', form), author.post('/articles', form)]);
  const [{ insertedId }, second] = answers.map((answer) => ok(answer));
  expect(second).toEqual({ insertedId });
  expectProblem(await author.post('/articles', { ...form, articleTitle: 'Other' }), 409, /already/);
  expectProblem(await draft.put({ version: 2, articleBody: paragraph('Late') }), 409, /already/);
  expect(ok(await author.get('/myArticles'))).toHaveLength(1);

  const edit = await startDraft({ articleId: insertedId, articleVersion: 1 }, author);
  await edit.save('Edited');
  const edited = { ...form, draftId: edit.id, articleBody: paragraph('Edited') };
  ok(await author.patch(`/myArticles/${insertedId}`, edited));
  expect(ok(await author.get('/drafts'))).toEqual([]);
  const texts = (await historyOf(author, `articleId=${insertedId}`)).map(([, text]) => text);
  expect(texts).toEqual(
    expect.arrayContaining(['A paragraph that was cut', 'Final', 'Final, sent', 'Late', 'Edited']),
  );
});

test('drafts and their history reach nobody but their author', async () => {
  const author = await site.member();
  const articleId = await site.publish({ author });
  const draft = await startDraft({ articleId, articleTitle: 'Confidential' }, author);
  await draft.save('Confidential source');
  await draft.save('Confidential');
  const stranger = await site.member();
  const pages = [
    '/',
    '/allArticles',
    `/articlesDetails/${articleId}`,
    ok(await author.get(`/readers/${author.id}`)).path,
  ];
  const calls = ['approvedArticles', `approvedArticles/${articleId}`, `articles/${articleId}`, 'drafts'];
  for (const client of [site.visitor(), stranger, site.admin]) {
    for (const path of [...pages, ...calls.map((call) => `/api/${call}`)]) {
      expect((await client.fetch('GET', path)).text, path).not.toContain('Confidential');
    }
  }
  const query = `draftId=${draft.id}&articleId=${articleId}`;
  expect(await historyOf(stranger, query)).toEqual([]);
  expect((await historyOf(site.admin, query)).map(([reason]) => reason)).toEqual(['submitted']);
  expectProblem(await stranger.get(`/draftHistory/${articleId}-1`), 404);
  expectProblem(await (await startDraft({ articleId }, stranger)).put({}), 404);
  expectProblem(await (await startDraft({ authorId: author.id }, stranger)).put({}), 401);
  expectProblem(await stranger.post('/articles', articleForm({ draftId: draft.id })), 404);
});

test('an author has a bounded number of drafts, and can still save those', async () => {
  const first = await startDraft();
  await first.save('Kept');
  for (let count = 1; count < limits.drafts; count++) await (await startDraft({}, first.author)).save('More');
  expectProblem(await (await startDraft({}, first.author)).put({}), 409, /100 drafts/);
  await first.save('Kept still');
});

test('a picture that only a draft or its history holds outlives the clean-up', async () => {
  const draft = await startDraft();
  const upload = async () =>
    ok(await draft.author.upload(await drawPicture(8, 8).png().toBuffer())).data.display_url;
  const pictures = [await upload(), await upload(), await upload()];
  await draft.save(`<img src="${pictures[0]}">`);
  await draft.save('', { articleImage: pictures[1] });
  for (let round = 0; round < 3; round++) {
    site.clock.advance(20 * 24 * 60 * minute);
    await site.catchUp();
  }
  const statuses = pictures.map(async (path) => (await site.visitor().fetch('GET', path)).status);
  expect(await Promise.all(statuses)).toEqual([200, 200, 404]);
});

test('a draft keeps only a language that its editor can be laid out in', async () => {
  const draft = await startDraft();
  await draft.save('Marea', { language: 'pt-br' });
  expect(JSON.stringify(await draft.read())).toContain('"language":"pt-BR"');
  await draft.save('Marea', { language: 'Spanish!' });
  expect(JSON.stringify(await draft.read())).toContain('"language":""');
});
