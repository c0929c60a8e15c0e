import { describe, expect, test } from 'vitest';
import { hour } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import {
  atOnce,
  expectFieldError,
  expectProblem,
  idsOf,
  newsroomForFile,
  statusesOf,
} from '../support/fixtures.ts';
import { publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const author = await site.member('Sports Desk');
const visitor = site.visitor();

const approve = (id, body) => admin.patch(`/approveArticles/${id}`, body);
const decline = (id, body) =>
  admin.patch(`/declineArticles/${id}`, { declineReason: 'No sources.', ...body });
const edit = (id, fields, editor = author) => editor.patch(`/myArticles/${id}`, { publisherName, ...fields });
const own = async (id) => ok(await author.get('/myArticles?limit=100')).find(({ _id }) => _id === id);
const live = async (id) => ok(await visitor.get(`/approvedArticles/${id}`));
const found = async (query) => idsOf(ok(await visitor.get(`/approvedArticles?${query}`)));

describe('states', () => {
  test('the server sets author, date, status and premium mark, whatever was sent', async () => {
    const forged = {
      status: 'approved',
      isPremium: true,
      views: 99,
      postedDate: '1999-01-01',
      authorId: admin.id,
      authorName: admin.name,
      authorEmail: admin.email,
    };
    const id = await site.submit(author, forged);
    ok(await edit(id, { ...forged, articleTitle: 'Edited' }));
    const article = await own(id);
    expect(article).toMatchObject({
      status: 'pending',
      isPremium: false,
      views: 0,
      authorEmail: author.email,
    });
    expect(article).toMatchObject({ authorId: author.id, authorName: 'Sports Desk' });
    expect(article.postedDate).not.toMatch(/^1999/);
  });

  test('an unapproved article is 404 to everyone, and cannot be premium or featured', async () => {
    const [pending, declined] = [await site.submit(author), await site.submit(author)];
    ok(await decline(declined));
    for (const id of [pending, declined]) {
      for (const reader of [visitor, author, admin])
        expectProblem(await reader.get(`/approvedArticles/${id}`), 404);
      expectProblem(await visitor.patch(`/approvedArticles/${id}/view`), 404);
      expectProblem(await admin.patch(`/makePremium/${id}`), 409, 'Article not approved yet');
      expectProblem(await admin.put(`/featuredArticles/${id}`), 409);
      expect(await found('')).not.toContain(id);
    }
  });

  test('a decline needs a reason, which the author reads', async () => {
    const id = await site.submit(author);
    expectFieldError(await decline(id, { declineReason: ' ' }), 'declineReason', 'This field is required');
    ok(await decline(id));
    expect(await own(id)).toMatchObject({ status: 'decline', declineReason: 'No sources.' });
  });

  test.each([approve, decline])('a decided article cannot be decided again (%#)', async (decide) => {
    const id = await site.submit(author);
    ok(await decide(id));
    expectProblem(await approve(id), 409, /already been/);
    expectProblem(await decline(id), 409, /already been/);
  });

  test('of editors who decide at the same moment, one wins', async () => {
    const id = await site.submit(author);
    const answers = await atOnce(8, (index) => (index % 2 ? approve(id) : decline(id)));
    expect(statusesOf(answers)).toEqual([200, ...Array(7).fill(409)]);
    const winner = answers.findIndex(({ status }) => status === 200);
    expect((await own(id)).status).toBe(winner % 2 ? 'approved' : 'decline');
  });

  test('an admin deletes a premium article only after removing its mark', async () => {
    const id = await site.publish({ author, isPremium: true });
    expectProblem(await admin.delete(`/articles/${id}`), 409, /premium/);
    ok(await admin.patch(`/removePremium/${id}`));
    ok(await admin.delete(`/articles/${id}`));
    expect(await own(id)).toBeUndefined();
  });

  test('of deletions at the same moment, one succeeds and the others find nothing', async () => {
    const id = await site.publish({ author });
    expect(statusesOf(await atOnce(6, () => admin.delete(`/articles/${id}`)))).toEqual([
      200,
      ...Array(5).fill(404),
    ]);
  });
});

describe('edits', () => {
  test('an edit of a live article waits for review, and approval keeps its date and premium mark', async () => {
    const id = await site.publish({ author, articleTitle: 'Ferry late', isPremium: true });
    const before = await live(id);
    site.clock.advance(hour);
    expect(ok(await edit(id, { articleTitle: 'Ferry sunk', articleTags: ['travel'] })).awaitsReview).toBe(
      true,
    );
    expect(await live(id)).toEqual(before);
    expect([await found('search=sunk'), await found('tags=travel')]).toEqual([[], []]);
    expect(await own(id)).toMatchObject({
      articleTitle: 'Ferry sunk',
      status: 'approved',
      revisionStatus: 'pending',
    });
    expect(idsOf(ok(await admin.get('/articles?status=pending')).articles)).toContain(id);

    site.clock.advance(hour);
    ok(await approve(id));
    const after = await live(id);
    expect(after.modifiedDate > before.modifiedDate).toBe(true);
    expect(after).toEqual({
      ...before,
      articleTitle: 'Ferry sunk',
      articleTags: ['travel'],
      path: '/articles/ferry-sunk',
      modifiedDate: after.modifiedDate,
      updatedAt: after.modifiedDate,
    });
    expect(await found('search=sunk&tags=travel')).toEqual([id]);
  });

  test('a declined edit leaves the live text, and its author keeps what they wrote', async () => {
    const id = await site.publish({ author, articleTitle: 'Live' });
    ok(await edit(id, { articleTitle: 'Refused' }));
    ok(await decline(id));
    expect((await live(id)).articleTitle).toBe('Live');
    expect(await own(id)).toMatchObject({
      articleTitle: 'Refused',
      revisionStatus: 'decline',
      declineReason: 'No sources.',
    });
  });

  test('an edit of a declined article makes it pending again', async () => {
    const id = await site.submit(author);
    ok(await decline(id));
    ok(await edit(id, { articleDescription: 'Now with sources.' }));
    expect(await own(id)).toMatchObject({ status: 'pending', declineReason: null });
  });

  test('saving without a change sends nothing to review', async () => {
    const id = await site.publish({ author });
    expect(ok(await edit(id, {}))).toEqual({ modifiedCount: 0, version: 1, awaitsReview: false });
  });

  test("an admin's edit goes live under the author's name", async () => {
    const id = await site.publish({ author });
    ok(await edit(id, { articleTitle: 'Corrected' }, admin));
    expect(await live(id)).toMatchObject({ articleTitle: 'Corrected', authorName: 'Sports Desk' });
  });

  test("an admin's correction neither publishes nor loses a waiting edit that they did not read", async () => {
    const id = await site.publish({ author, articleDescription: 'Checked words.' });
    ok(await edit(id, { articleDescription: 'Unchecked words.' }));
    ok(await edit(id, { articleTitle: 'Corrected' }, admin));
    expect(await live(id)).toMatchObject({ articleTitle: 'Corrected', articleDescription: 'Checked words.' });
    expect(await own(id)).toMatchObject({
      articleTitle: 'Corrected',
      articleDescription: 'Unchecked words.',
      revisionStatus: 'pending',
    });
  });

  test("an admin's edit of the waiting version puts both live", async () => {
    const id = await site.publish({ author });
    const { version } = ok(await edit(id, { articleDescription: 'New words.' }));
    ok(await edit(id, { articleTitle: 'Corrected', version }, admin));
    expect(await live(id)).toMatchObject({ articleTitle: 'Corrected', articleDescription: 'New words.' });
    expect((await own(id)).revisionStatus).toBeNull();
  });

  test('a decision on a version that is no longer the newest is refused', async () => {
    const id = await site.submit(author);
    const { version } = ok(await admin.get(`/articles/${id}`));
    ok(await edit(id, { articleTitle: 'Swapped' }));
    expectProblem(await approve(id, { version }), 409, /changed since you read it/);
    expectProblem(await decline(id, { version }), 409, /changed since you read it/);
    ok(await approve(id, { version: version + 1 }));
  });

  test('of saves from several tabs, one is kept and the stale ones are refused', async () => {
    const id = await site.submit(author);
    const answers = await atOnce(4, (tab) => edit(id, { articleTitle: `Tab ${tab}`, version: 1 }));
    expect(statusesOf(answers)).toEqual([200, 409, 409, 409]);
    expect((await own(id)).articleTitle).toBe(`Tab ${answers.findIndex(({ status }) => status === 200)}`);
  });
});

describe('formatted text', () => {
  test('the plain text is derived from the body, and a plain-text client does not strip the formatting', async () => {
    const articleBody = '<h2>Tides</h2><p>Fish &amp; <strong>chips</strong></p>';
    const id = await site.submit(author, { articleBody, articleDescription: undefined });
    ok(await edit(id, { articleTitle: 'Retitled', articleDescription: 'Tides\n\nFish & chips' }));
    expect(await own(id)).toMatchObject({ articleBody, articleDescription: 'Tides\n\nFish & chips' });
  });

  test.each([
    '<script>alert(1)</script>',
    '<img src="x" onerror="alert(1)">',
    '<svg onload="alert(1)"></svg><iframe src="javascript:alert(1)"></iframe>',
    '<a href="javascript:alert(1)" style="position:fixed">link</a>',
    '<a href="java&#127;script:alert(1)">link</a>',
    '<a href="java&#1;script:alert(1)">link</a>',
  ])('%s is made harmless', async (markup) => {
    const id = await site.submit(author, { articleBody: `<p>Words</p>${markup}` });
    expect((await own(id)).articleBody).toMatch(/^<p>Words<\/p>(<a>link<\/a>)?$/);
  });
});

test('an admin who saves a waiting edit as it is, naming its version, publishes it', async () => {
  const id = await site.publish({ author });
  const edit = { publisherName, articleTitle: 'A better headline' };
  const { version } = ok(await author.patch(`/myArticles/${id}`, edit));
  expect(ok(await admin.patch(`/myArticles/${id}`, { ...edit, version })).awaitsReview).toBe(false);
  expect(ok(await site.visitor().get(`/approvedArticles/${id}`)).articleTitle).toBe('A better headline');
});
