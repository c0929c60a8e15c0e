import { expect, test } from 'vitest';
import { limits } from '#contract/limits.ts';
import { readableAddresses } from '../support/addresses.ts';
import { ok } from '../support/client.ts';
import { mailedNewsroomForFile } from '../support/mailed-site.ts';
import { articleForm } from '../support/newsroom.ts';

const site = await mailedNewsroomForFile();
const reporter = await site.staff('reporter', 'Harbour Desk');
const editor = await site.staff('editor', 'Night Editor');
const otherEditor = await site.staff('editor');
const articleBody = '<p>The ferry sails on Monday.</p>';
const anchor = { quote: 'on Monday', before: 'The ferry sails ', after: '.' };

let made = 0;
const margin = (kind, id) => `/stories/${kind}/${id}/marginComments`;
const comment = async (who, path, text = 'Which one?') =>
  ok(await who.post(path, { text, anchor })).insertedId;
const newsOf = async (who, id) =>
  ok(await who.get('/notifications')).filter(
    ({ kind, path }) => kind === 'marginComment' && path.includes(id),
  );

async function sharedDraft(articleTitle = 'Ferry') {
  const id = String(++made).padStart(20, 'm');
  ok(await reporter.put(`/drafts/${id}`, { articleTitle, articleBody }));
  ok(await reporter.put(`/drafts/${id}/sharing`));
  return id;
}

test('a comment is answered, resolved and reopened, and follows its draft into the article', async () => {
  const draftId = await sharedDraft('Ferry returns');
  const path = margin('draft', draftId);
  const id = await comment(editor, path, 'SECRET question');
  await comment(editor, path, 'SECRET afterthought');
  const letters = (await site.lettersTo(reporter.email)).filter(({ subject }) => subject.includes('margin'));
  expect(letters).toMatchObject([{ subject: 'Night Editor commented in the margin of “Ferry returns”' }]);
  expect(letters[0].text + letters[0].html).not.toMatch(/SECRET|on Monday/);

  const resolve = async (who) =>
    ok(await who.patch(`/marginComments/${id}`, { isResolved: true })).modifiedCount;
  expect([await resolve(editor), await resolve(reporter)]).toEqual([1, 0]);
  expect(ok(await reporter.get(path))[0]).toMatchObject({ resolverName: 'Night Editor', anchor });
  const { insertedId: replyId } = ok(
    await reporter.post(`/marginComments/${id}/replies`, { text: 'The next.' }),
  );
  expect((await editor.post(`/marginComments/${replyId}/replies`, { text: 'So.' })).status).toBe(404);
  expect(await newsOf(editor, draftId)).toMatchObject([{ text: 'The next.' }]);
  expect(await newsOf(otherEditor, draftId)).toEqual([]);

  const moved = { anchors: [{ _id: id, anchor: { quote: 'on Friday' } }] };
  expect(ok(await reporter.patch(margin('draft', await sharedDraft()), moved)).modifiedCount).toBe(0);
  expect(ok(await reporter.patch(path, moved)).modifiedCount).toBe(1);

  const [articleId] = await Promise.all([
    site.submit(reporter, { draftId }),
    comment(editor, path, 'At once'),
  ]);
  await comment(editor, path, 'Too late');
  const threads = ok(await reporter.get(margin('article', articleId)));
  expect(threads.map(({ text }) => text).slice(2)).toEqual(['At once', 'Too late']);
  expect(threads[0]).toMatchObject({
    anchor,
    latestAnchor: { quote: 'on Friday' },
    resolvedAt: null,
    replies: [{ text: 'The next.', author: { name: 'Harbour Desk' } }],
  });
  expect(await newsOf(editor, articleId)).toMatchObject([{ path: `/write?article=${articleId}&margin` }]);
});

test('a draft’s comments are for those who may open it now', async () => {
  const draftId = await sharedDraft();
  const path = margin('draft', draftId);
  const id = await comment(editor, path);
  expect((await (await site.staff('reporter')).get(path)).status).toBe(404);
  ok(await reporter.delete(`/drafts/${draftId}/sharing`));
  ok(await reporter.post(`/marginComments/${id}/replies`, { text: 'Private now' }));
  expect((await editor.get(path)).status).toBe(404);
  expect((await editor.post(path, { text: 'Hello?', anchor })).status).toBe(404);
  expect((await editor.patch(`/marginComments/${id}`, { isResolved: true })).status).toBe(404);
  ok(await reporter.put(`/drafts/${draftId}/sharing`));
  expect(await newsOf(editor, draftId)).toEqual([]);
});

test('the desk hears of an author’s comment, until the margin is full', async () => {
  const reader = await site.member();
  const articleId = await site.submit(reader);
  const path = margin('article', articleId);
  const threadId = await comment(reader, path);
  expect(await newsOf(otherEditor, articleId)).toHaveLength(1);
  const replies = Array.from({ length: limits.marginCommentsOnStory - 1 }, (_, place) => ({
    ...{ id: `reply${place}`, articleId, threadId },
    ...{ text: 'Yes', at: site.clock.now().toISOString() },
  }));
  await site.platform.db.insertInto('marginComments').values(replies).execute();
  expect((await editor.post(path, { text: 'One more', anchor })).status).toBe(409);
  expect((await editor.post(path, { text: 'On nothing', anchor: { quote: ' ' } })).status).toBe(400);
});

test('margin comments show on no public route, feed or preview link', async () => {
  const secret = { text: 'ZEBRA remark', anchor: { quote: 'ZEBRA quote', before: 'ZEBRA' } };
  const [draftId, sentId] = [await sharedDraft(), await sharedDraft()];
  for (const id of [draftId, sentId]) ok(await editor.post(margin('draft', id), secret));
  const form = articleForm({ articleTitle: 'Ferry', articleBody, draftId: sentId, publish: true });
  const live = ok(await reporter.post('/articles', form)).insertedId;
  const waiting = await site.submit(reporter, { articleBody });
  for (const id of [live, waiting]) {
    const { insertedId } = ok(await editor.post(margin('article', id), secret));
    ok(await reporter.post(`/marginComments/${insertedId}/replies`, secret));
  }
  const previews = [];
  for (const story of [`draft/${draftId}`, `article/${waiting}`]) {
    const { path } = ok(await reporter.put(`/stories/${story}/previewLink`, {})).link;
    previews.push(path, path.replace('/preview/', '/api/previews/'));
  }
  const { path, authorPath, publisherPath } = ok(await reporter.get(`/approvedArticles/${live}`));
  const showingStory = [
    ...previews,
    path,
    '/feed.xml',
    `${authorPath}/feed.xml`,
    `${publisherPath}/feed.xml`,
  ];
  const others = [
    ...(await readableAddresses(site, [live, draftId])),
    ...[live, waiting].map((id) => `/api${margin('article', id)}`),
    ...['/sitemap.xml', '/news-sitemap.xml'],
  ];
  const shown = async (who, address) => (await who.page(address)).text;
  expect(await shown(editor, `/api${margin('article', live)}`)).toContain('ZEBRA');
  for (const address of showingStory) {
    for (const who of [site.visitor(), editor]) {
      const body = await shown(who, address);
      expect(body, address).toContain('ferry sails');
      expect(body, address).not.toContain('ZEBRA');
    }
  }
  for (const who of [site.visitor(), await site.member()]) {
    for (const address of others) expect(await shown(who, address), address).not.toContain('ZEBRA');
    expect(await shown(who, '/api/search?q=zebra')).not.toContain(live);
  }
});

test('one deletes only one’s own words, and the notification that quotes them', async () => {
  const draftId = await sharedDraft();
  const path = margin('draft', draftId);
  const id = await comment(editor, path, 'Wrong story');
  const remove = async (who, what) => (await who.delete(`/marginComments/${what}`)).status;
  const reply = async (who) =>
    ok(await who.post(`/marginComments/${id}/replies`, { text: 'Eh?' })).insertedId;
  const answer = await reply(reporter);
  await reply(editor);
  expect([await remove(otherEditor, id), await remove(editor, answer), await remove(editor, id)]).toEqual([
    404, 404, 409,
  ]);
  expect(ok(await reporter.get(path))[0].replies).toHaveLength(2);
  expect(await newsOf(reporter, draftId)).toHaveLength(1);

  expect([await remove(reporter, answer), await remove(editor, id)]).toEqual([200, 200]);
  expect(ok(await reporter.get(path))).toEqual([]);
  expect([await newsOf(reporter, draftId), await newsOf(editor, draftId)]).toEqual([[], []]);
});
