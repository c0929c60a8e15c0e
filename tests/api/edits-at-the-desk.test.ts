import { describe, expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectProblem, idsOf, newsroomForFile } from '../support/fixtures.ts';
import { password, publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const author = await site.member('Harbour Desk');
const visitor = site.visitor();

const hour = 3_600_000;
const approvedText = { articleTitle: 'Checked headline', articleDescription: 'Checked words.' };
const editedText = { articleTitle: 'Unchecked headline', articleDescription: 'Unchecked words.' };
const inAnHour = () => new Date(site.clock.now().getTime() + hour).toISOString();
const atDesk = async (id) => ok(await admin.get(`/articles/${id}`));
const live = async (id) => (await visitor.get(`/approvedArticles/${id}`)).body;
const edit = (editor, id, fields) => editor.patch(`/myArticles/${id}`, { publisherName, ...fields });
const approve = (id, body) => admin.patch(`/approveArticles/${id}`, body);
const decline = async (id) => ok(await admin.patch(`/declineArticles/${id}`, { declineReason: 'Libel.' }));
const queue = async (query = '') =>
  idsOf(ok(await admin.get(`/articles?status=pending&limit=100&${query}`)).articles);
const bulkDelete = async (...articles) =>
  ok(await admin.post('/articles/bulk', { action: 'delete', articles })).results;
const newsOf = async (person, id) =>
  ok(await person.get('/notifications')).filter(({ articleId }) => articleId === id);

/** Version 1 is approved, and version 2 is its author's edit. */
async function edited(status = 'approved', writer = author) {
  const id = await site.submit(writer, approvedText);
  ok(await approve(id, status === 'scheduled' ? { publishAt: inAnHour() } : {}));
  ok(await edit(writer, id, editedText));
  if (status === 'unpublished') ok(await admin.patch(`/unpublishArticles/${id}`));
  return id;
}

describe.each(['approved', 'scheduled', 'unpublished'])(
  'a declined edit, when the article is %s',
  (status) => {
    async function released(id) {
      if (status !== 'approved') ok(await approve(id));
      return live(id);
    }

    test.each([{ version: 2 }, {}])(
      'stays out when a program sends it back under a new headline, with %o',
      async (basis) => {
        const id = await edited(status);
        await decline(id);
        const { articleDescription } = await atDesk(id);
        ok(await edit(admin, id, { articleTitle: 'Better headline', articleDescription, ...basis }));
        expect(await released(id)).toMatchObject({ ...approvedText, articleTitle: 'Better headline' });
        expect(await atDesk(id)).toMatchObject({ ...editedText, revisionStatus: 'decline' });
      },
    );

    test('is published only by an editor who says that they mean the declined text', async () => {
      const id = await edited(status);
      await decline(id);
      const mended = { articleDescription: 'Unchecked words, mended.', version: 2 };
      expectProblem(await edit(admin, id, mended), 409, /basis/);
      expectProblem(await edit(admin, id, { ...mended, basis: 'pending' }), 409, /declined/);
      ok(await edit(admin, id, { ...mended, basis: 'decline' }));
      expect(await released(id)).toMatchObject({
        ...editedText,
        articleDescription: mended.articleDescription,
      });
    });
  },
);

test('an editor corrects the approved text whatever its author sends meanwhile, but not over a colleague', async () => {
  const id = await edited();
  const correct = (articleTitle) => edit(admin, id, { articleTitle, basis: 'approved', version: 1 });
  ok(await correct(editedText.articleTitle));
  expectProblem(await correct('Too late'), 409, /changed elsewhere/);
  expect(await live(id)).toMatchObject({ ...approvedText, articleTitle: editedText.articleTitle });
  expect(await queue()).toContain(id);
});

test('an author cannot skip review by naming a basis', async () => {
  const id = await edited();
  ok(await edit(author, id, { articleTitle: 'Smuggled', basis: 'approved' }));
  expect(await live(id)).toMatchObject(approvedText);
});

test('an editor who publishes an edit through the form tells its author', async () => {
  const id = await edited();
  ok(await edit(admin, id, { version: 2, basis: 'pending' }));
  expect((await newsOf(author, id))[0].headline).toBe('Your edit of “Unchecked headline” was approved');
});

test('a late approval of a scheduled article’s edit does not break its embargo', async () => {
  const id = await edited('scheduled');
  const seen = { version: 2, seenStatus: 'scheduled', seenRevisionStatus: 'pending' };
  ok(await approve(id, seen));
  expectProblem(await approve(id, seen), 409, /already/);
  expect((await atDesk(id)).status).toBe('scheduled');
});

describe('Delete', () => {
  test('in bulk discards an edit, and leaves its article as readers have it', async () => {
    const [id, fresh] = [await edited(), await site.submit(author)];
    const before = await live(id);
    site.clock.advance(hour);
    expect(await bulkDelete({ id, version: 2 }, { id: fresh, version: 1 })).toEqual([
      { id, ok: true, discardedEdit: true },
      { id: fresh, ok: true },
    ]);
    expect(await live(id)).toEqual(before);
    expect(await atDesk(id)).toMatchObject({ ...approvedText, revisionStatus: null });
    expect((await atDesk(fresh)).status).toBe('binned');
    expect((await newsOf(author, id))[0].headline).toBe('Your edit of “Checked headline” was discarded');
    expect(await bulkDelete({ id, version: 2 })).toMatchObject([{ ok: false }]);
  });

  test('does not take down what a colleague has approved since it was seen', async () => {
    const [id, fresh] = [await edited(), await site.submit(author)];
    for (const each of [id, fresh]) ok(await approve(each));
    const results = await bulkDelete(
      { id, version: 2, seenStatus: 'approved', seenRevisionStatus: 'pending' },
      { id: fresh, version: 1, seenStatus: 'pending', seenRevisionStatus: null },
    );
    expect(results).toMatchObject([{ ok: false }, { ok: false }]);
    expectProblem(await admin.delete(`/articles/${fresh}?seenStatus=pending`), 409, /already been approved/);
    expect([(await live(id)).status, (await live(fresh)).status]).toEqual(['approved', 'approved']);
  });
});

test('an article that is scheduled to come back keeps the date of its first publication', async () => {
  const id = await site.publish({ author, articleTags: ['travel'] });
  const { postedDate } = await live(id);
  const newer = await site.publish({ author, articleTags: ['travel'] });
  ok(await admin.patch(`/unpublishArticles/${id}`));
  ok(await approve(id, { publishAt: inAnHour() }));
  site.clock.advance(hour);
  await site.catchUp();
  expect(await live(id)).toMatchObject({ status: 'approved', postedDate });
  expect(idsOf(ok(await visitor.get('/approvedArticles?tags=travel')))).toEqual([newer, id]);
});

test('the desk finds an edit by its own headline and by the live one, and readers by the live one alone', async () => {
  const id = await site.publish({ author, articleTitle: 'Ferry late' });
  ok(await edit(author, id, { articleTitle: 'Épave in the Sound' }));
  expect([await queue('search=ÉPAVE'), await queue('search=ferry')]).toEqual([[id], [id]]);
  expect(ok(await visitor.get('/approvedArticles?search=épave'))).toEqual([]);
});

test('My Articles says that an edit awaits review only while it is in the queue', async () => {
  const writer = await site.member();
  const id = await edited('approved', writer);
  const said = async () => [
    ok(await writer.page('/myArticles')).includes('Edit awaits review'),
    (await queue()).includes(id),
  ];
  expect(await said()).toEqual([true, true]);
  ok(await writer.delete(`/myArticles/${id}`));
  ok(await writer.patch(`/restoreArticles/${id}`));
  expect(await said()).toEqual([false, false]);
  ok(await approve(id));
  expect(await said()).toEqual([true, true]);
  ok(await admin.patch(`/unpublishArticles/${id}`));
  expect(await said()).toEqual([false, false]);
  expect(await newsOf(admin, id)).toMatchObject([{ kind: 'submitted', isRead: true }]);
});

test('news of an edit says that it is about the edit', async () => {
  const id = await edited();
  const newest = async (person) => (await newsOf(person, id))[0];
  expect((await newest(admin)).headline).toBe('Harbour Desk submitted an edit: “Unchecked headline”');
  await decline(id);
  expect(await newest(author)).toMatchObject({
    kind: 'declined',
    headline: 'Your edit of “Checked headline” was declined',
    text: 'Libel.',
  });
  ok(await edit(author, id, editedText));
  ok(await admin.patch(`/requestChanges/${id}`, { note: 'Source?' }));
  expect((await newest(author)).headline).toBe(
    'Duty Editor asked for changes to your edit of “Checked headline”',
  );
});

test('an author drops an edit, whose text stays in a history that marks the live version', async () => {
  const id = await edited();
  await decline(id);
  const history = async () => {
    const entries = ok(await author.get(`/draftHistory?articleId=${id}`));
    const titleOf = async ({ _id }) => ok(await author.get(`/draftHistory/${_id}`)).articleTitle;
    return Promise.all(entries.map(async (entry) => [await titleOf(entry), entry.standing]));
  };
  expect(await history()).toEqual([
    ['Unchecked headline', 'decline'],
    ['Checked headline', 'live'],
  ]);

  expectProblem(await (await site.member()).delete(`/myArticles/${id}/edit`), 404);
  expectProblem(await author.delete(`/myArticles/${id}/edit?version=1`), 409);
  ok(await author.delete(`/myArticles/${id}/edit?version=2`));
  expect(await atDesk(id)).toMatchObject({ ...approvedText, revisionStatus: null, declineReason: null });
  expect(await history()).toEqual([
    ['Unchecked headline', undefined],
    ['Checked headline', 'live'],
  ]);
  expectProblem(await author.delete(`/myArticles/${id}/edit`), 409, /no edit/);
});

test('a discarded edit leaves the desk’s filters, and goes with its author’s account', async () => {
  const writer = await site.member();
  const id = await site.publish({ author: writer, ...approvedText, articleTags: ['news'] });
  site.clock.advance(hour);
  ok(await edit(writer, id, { ...editedText, articleTags: ['science'] }));
  const filed = async (tag) => idsOf(ok(await admin.get(`/articles?tag=${tag}`)).articles).includes(id);
  expect([await filed('news'), await filed('science')]).toEqual([false, true]);
  ok(await writer.delete(`/myArticles/${id}/edit`));
  expect([await filed('news'), await filed('science')]).toEqual([true, false]);

  ok(await writer.post('/me/deletion', { password }));
  expect(ok(await admin.get(`/draftHistory?articleId=${id}`))).toMatchObject([{ standing: 'live' }]);
  expect(await live(id)).toMatchObject(approvedText);
});
