import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, idsOf, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { drawPicture, password, publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const author = await site.member('Harbour Desk');
const visitor = site.visitor();
const nightEditor = await site.member('Night Editor');
ok(await admin.patch(`/users/${nightEditor.id}`));
ok(await admin.patch('/site/settings', { pendingLimit: 100 }));

const day = 86_400_000;
const atDesk = async (id) => ok(await admin.get(`/articles/${id}`));
const listed = async (query) => idsOf(ok(await admin.get(`/articles?limit=100&${query}`)).articles);
const retitle = (id, articleTitle, editor = author) =>
  editor.patch(`/myArticles/${id}`, { publisherName, articleTitle });
const publicTitle = async (id) => (await visitor.get(`/approvedArticles/${id}`)).body.articleTitle;
const newsOf = async (person, id) =>
  (
    await site.platform.db
      .selectFrom('notifications')
      .select('kind')
      .where('userId', '=', person.id)
      .where('articleId', '=', id)
      .execute()
  )
    .map(({ kind }) => kind)
    .sort();

test('a request for changes starts a conversation, and an edit returns the article to the queue', async () => {
  const id = await site.submit(author);
  expectFieldError(await admin.patch(`/requestChanges/${id}`, { note: ' ' }), 'note');
  ok(await admin.patch(`/requestChanges/${id}`, { note: 'Name the source.', version: 1 }));
  expect(await listed('status=changesRequested')).toContain(id);
  expectProblem(await admin.patch(`/approveArticles/${id}`), 409, /sent back/);

  ok(await author.post(`/articles/${id}/notes`, { text: 'Done.' }));
  ok(await retitle(id, 'With a source'));
  expect(await atDesk(id)).toMatchObject({ status: 'pending', noteCount: 2, live: null });
  expect(ok(await author.get(`/articles/${id}/notes`))).toMatchObject([
    { authorName: 'Duty Editor', isFromDesk: true, text: 'Name the source.' },
    { authorName: 'Harbour Desk', isFromDesk: false, text: 'Done.' },
  ]);
  expect(await newsOf(author, id)).toEqual(['changesRequested']);
  expect(await newsOf(admin, id)).toEqual(['note', 'submitted']);
});

test('sending back an edit leaves the live text, which the desk gets beside the edit', async () => {
  const id = await site.publish({ author, articleTitle: 'Live' });
  ok(await retitle(id, 'Edited'));
  expect(await listed('status=pending&kind=edit')).toContain(id);
  expect(await listed('status=pending&kind=new')).not.toContain(id);
  ok(await admin.patch(`/requestChanges/${id}`, { note: 'Why?' }));
  expect(await atDesk(id)).toMatchObject({
    articleTitle: 'Edited',
    revisionStatus: 'changesRequested',
    live: { articleTitle: 'Live' },
  });
  expect(await publicTitle(id)).toBe('Live');
});

test('the queue filters by publisher and whole tag, in either order', async () => {
  ok(await admin.post('/publishers', { publisherName: 'École', publisherImage: remotePicture }));
  const first = await site.submit(author, { publisherName: 'École', articleTags: ['sports'] });
  const second = await site.submit(author, { publisherName: 'École' });
  expect(await listed('status=pending&publisher=école')).toEqual([second, first]);
  expect(await listed('status=pending&publisher=école&order=oldest')).toEqual([first, second]);
  expect(await listed('tag=sports')).toEqual([first]);
  expect(await listed('tag=sport')).toEqual([]);
});

test('of two editors who decide at once, one wins and the other is told', async () => {
  const seen = { version: 1, seenStatus: 'pending' };
  const decisions = [
    ['approveArticles', seen],
    ['approveArticles', { ...seen, publishAt: '2999-01-01T00:00:00Z' }],
    ['declineArticles', { version: 1, declineReason: 'No.' }],
    ['requestChanges', { version: 1, note: 'Almost.' }],
  ];
  for (const [call, body] of decisions) {
    for (const [rivalCall, rivalBody] of decisions) {
      const id = await site.submit(author);
      const answers = await Promise.all([
        admin.patch(`/${call}/${id}`, body),
        nightEditor.patch(`/${rivalCall}/${id}`, rivalBody),
      ]);
      expect(statusesOf(answers)).toEqual([200, 409]);
      expect(answers.find(({ status }) => status === 409).body.detail).toMatch(/has already been/);
      expect(await newsOf(author, id)).toHaveLength(1);
    }
  }
});

test('a bulk action decides each article on its own, and never on unseen text', async () => {
  const [plain, rewritten, embargoed] = [
    await site.submit(author),
    await site.submit(author),
    await site.submit(author),
  ];
  ok(await retitle(rewritten, 'Unseen'));
  ok(await nightEditor.patch(`/approveArticles/${embargoed}`, { publishAt: '2999-01-01T00:00:00Z' }));
  const articles = [rewritten, embargoed, 'unknown', plain].map((id) => ({ id, version: 1 }));
  expect(ok(await admin.post('/articles/bulk', { action: 'approve', articles })).results).toEqual([
    { id: rewritten, ok: false, detail: expect.stringContaining('changed since you read it') },
    { id: embargoed, ok: false, detail: expect.stringContaining('scheduled') },
    { id: 'unknown', ok: false, detail: 'There is no such article.' },
    { id: plain, ok: true },
  ]);
  expect(await publicTitle(rewritten)).toBeUndefined();

  const newest = [{ id: rewritten, version: 2 }];
  expectFieldError(
    await admin.post('/articles/bulk', { action: 'decline', articles: newest }),
    'declineReason',
  );
  ok(await admin.post('/articles/bulk', { action: 'decline', articles: newest, declineReason: 'Thin.' }));
  expect(await atDesk(rewritten)).toMatchObject({ status: 'decline', declineReason: 'Thin.' });
  ok(await admin.patch(`/makePremium/${plain}`));
  const deletion = ok(await admin.post('/articles/bulk', { action: 'delete', articles }));
  expect(deletion.results.map((result) => result.ok)).toEqual([false, true, false, false]);
});

test('an unpublished article leaves every public place, and trending still has six', async () => {
  const others = [];
  for (let made = 0; made < 6; made++) others.push(await site.publish({ author }));
  const [writer, reviewer] = [await site.member(), await site.member()];
  const id = await site.publish({ author: writer });
  const { opinion } = ok(
    await reviewer.put(`/approvedArticles/${id}/myReview`, { rating: 5, title: 'Fine', text: 'Good.' }),
  );
  ok(await admin.patch(`/opinions/${opinion._id}`, { status: 'approved' }));
  ok(await admin.put(`/featuredArticles/${id}`));
  ok(
    await visitor.patch(`/approvedArticles/${id}/view`, undefined, {
      'user-agent': 'Mozilla/5.0 Firefox/140.0',
    }),
  );
  await site.catchUp();
  const lists = [
    '/trendingArticles',
    '/featuredArticles',
    `/approvedArticles/${others[0]}/related`,
    '/approvedArticles?tags=news&limit=6',
  ];
  const read = () => Promise.all(lists.map(async (list) => idsOf(ok(await visitor.get(list)))));
  const pages = [
    `/articlesDetails/${id}`,
    `/api/approvedArticles/${id}/reviews`,
    ok(await visitor.get(`/readers/${writer.id}`)).path,
    `/readers/${reviewer.id}`,
  ];
  const open = async () => statusesOf(await Promise.all(pages.map((page) => visitor.page(page))));
  expect((await read()).map(([first]) => first)).toEqual([id, id, id, id]);
  expect(await open()).toEqual([200, 200, 200, 200]);

  ok(await admin.patch(`/unpublishArticles/${id}`));
  expect((await read()).flat()).not.toContain(id);
  expect((await read()).map((list) => list.length)).toEqual([6, 2, 6, 6]);
  expect(await open()).toEqual([404, 404, 404, 404]);
});

test('republishing keeps the date and the paywall, and leaves a waiting edit waiting', async () => {
  const id = await site.publish({ author, isPremium: true, articleTitle: 'Approved' });
  const { postedDate } = await atDesk(id);
  ok(await retitle(id, 'Unseen'));
  ok(await admin.patch(`/unpublishArticles/${id}`));
  expect(await listed('status=pending')).not.toContain(id);
  ok(await admin.patch(`/approveArticles/${id}`));
  expect(ok(await visitor.get(`/approvedArticles/${id}`))).toMatchObject({
    articleTitle: 'Approved',
    postedDate,
    locked: true,
  });
  expect(await listed('status=pending')).toContain(id);
});

test("an editor's edit leaves an article unpublished, and its author's sends it to the queue", async () => {
  const id = await site.publish({ author });
  ok(await admin.patch(`/unpublishArticles/${id}`));
  ok(await retitle(id, 'Mended', admin));
  expect(await atDesk(id)).toMatchObject({ status: 'unpublished', articleTitle: 'Mended' });
  ok(await retitle(id, 'Rewritten'));
  expectProblem(await admin.patch(`/approveArticles/${id}`, { version: 2 }), 409, /changed since/);
  expect(await atDesk(id)).toMatchObject({ status: 'pending', revisionStatus: null });
});

test('a correction shows at once on the cached page, as text, until it is removed', async () => {
  const id = await site.publish({ author });
  const page = async () => ok(await visitor.page(`/articlesDetails/${id}`));
  expect(await page()).not.toContain('#corrections');
  const { insertedId } = ok(
    await admin.post(`/articles/${id}/corrections`, { text: 'It was <b>Tuesday</b>.' }),
  );
  expect(await page()).toMatch(/href="#corrections".*It was &lt;b&gt;Tuesday/s);
  ok(await admin.delete(`/corrections/${insertedId}`));
  expect(await page()).not.toContain('It was');
  expectProblem(
    await admin.post(`/articles/${await site.submit(author)}/corrections`, { text: 'No.' }),
    409,
    /never been live/,
  );
});

test('restoring publishes nothing, and an author cannot undo what the desk did', async () => {
  const [live, declined, removed] = [
    await site.publish({ author }),
    await site.submit(author),
    await site.submit(author),
  ];
  ok(await admin.patch(`/declineArticles/${declined}`, { declineReason: 'No.' }));
  for (const id of [live, declined]) ok(await author.delete(`/myArticles/${id}`));
  ok(await admin.delete(`/articles/${removed}`));
  expect(idsOf(ok(await author.get('/myArticles?status=binned&limit=3')))).toEqual([removed, declined, live]);
  expect([...(await listed('')), ...idsOf(ok(await author.get('/myArticles')))]).not.toContain(removed);
  expect(ok(await admin.get('/analytics/overview')).articles).toBe(ok(await admin.get('/articles')).total);

  expect(ok(await author.patch(`/restoreArticles/${live}`)).status).toBe('unpublished');
  expect(ok(await author.patch(`/restoreArticles/${declined}`)).status).toBe('decline');
  expectProblem(await author.delete(`/myArticles/${removed}`), 404);
  expectProblem(await retitle(removed, 'Back again'), 404);
  expectProblem(await author.patch(`/restoreArticles/${removed}`), 409, /only an editor/);
  expectProblem(await admin.patch(`/approveArticles/${removed}`), 409, /bin/);
  expect(ok(await admin.patch(`/restoreArticles/${removed}`)).status).toBe('pending');
  expectProblem(await admin.delete(`/binnedArticles/${removed}`), 404, /in the bin/);
});

test('the bin keeps an article for 30 days, and the audit trail names it afterwards', async () => {
  const id = await site.publish({ author, articleTitle: 'Short-lived' });
  ok(await author.post(`/articles/${id}/notes`, { text: 'Please remove.' }));
  ok(await admin.delete(`/articles/${id}`));
  const binAfter = async (ms) => {
    site.clock.advance(ms);
    await site.catchUp();
    ok(await admin.post('/auth/sign-in/email', { email: admin.email, password }));
    return listed('status=binned');
  };
  expect(await binAfter(29.9 * day)).toContain(id);
  expect(await binAfter(0.1 * day)).toEqual([]);
  expectProblem(await admin.patch(`/restoreArticles/${id}`), 404);

  const trail = ok(await admin.get('/audit?kind=articles')).filter(({ subjectId }) => subjectId === id);
  expect(trail.map(({ action, subjectName }) => `${action} ${subjectName}`)).toEqual(
    ['purged', 'deleted', 'noted', 'approved', 'submitted'].map((deed) => `article.${deed} Short-lived`),
  );
  expect(ok(await admin.get('/audit?kind=people'))).toContainEqual(
    expect.objectContaining({
      action: 'user.promoted',
      actorName: 'Duty Editor',
      subjectName: 'Night Editor',
    }),
  );
});

test('an author finds their work in every state, with the picture that they uploaded', async () => {
  const writer = await site.member();
  const articleImage = ok(await writer.upload(await drawPicture(8, 8).png().toBuffer())).data.display_url;
  const decisions = {
    pending: [],
    approved: [['approveArticles']],
    scheduled: [['approveArticles', { publishAt: '2999-01-01T00:00:00Z' }]],
    decline: [['declineArticles', { declineReason: 'No sources.' }]],
    changesRequested: [['requestChanges', { note: 'Name the source.' }]],
    unpublished: [['approveArticles'], ['unpublishArticles']],
  };
  for (const [articleTitle, steps] of Object.entries(decisions)) {
    const id = await site.submit(writer, { articleTitle, articleImage });
    for (const [call, body] of steps) ok(await admin.patch(`/${call}/${id}`, body));
  }
  ok(await admin.delete(`/articles/${await site.submit(writer, { articleTitle: 'binned', articleImage })}`));

  const found = [
    ...ok(await writer.get('/myArticles?status=binned')),
    ...ok(await writer.get('/myArticles')),
  ];
  expect(found.reverse()).toMatchObject(
    [...Object.keys(decisions), 'binned'].map((status) => ({ status, articleTitle: status, articleImage })),
  );
});
