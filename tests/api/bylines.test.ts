import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { compareCopies } from '#web/features/newsroom/articles/compare-copies.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { articleForm, password, publisherName, remotePicture } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { exported } from '../support/site-copies.ts';
import { wordpressExport } from '../support/wordpress-export.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const account = ({ id }) => ({ userId: id });
const live = async (id, who = visitor) => ok(await who.get(`/approvedArticles/${id}`));
const idsOf = async (query) => ok(await visitor.get(`/approvedArticles?${query}`)).map(({ _id }) => _id);
const news = async (who) => ok(await who.get('/notifications')).map(({ headline }) => headline);
const edit = (who, id, fields) => who.patch(`/myArticles/${id}`, { publisherName, ...fields });

test('pages, feeds, lists and figures follow the bylines, and not the owner', async () => {
  const [owner, ann] = [await site.member('Copy Taker'), await site.member('Ann Desk')];
  const alone = await site.publish({ author: ann });
  const id = await site.submit(owner, { bylines: [{ name: 'Harbour  Pilot' }, account(ann), account(ann)] });
  for (const path of ['/guests/harbour-pilot', ok(await admin.get('/guests'))[0].path])
    expect((await visitor.page(path)).status).toBe(404);
  ok(await admin.patch(`/approveArticles/${id}`));
  ok(await admin.patch(`/makePremium/${id}`));

  const { bylines, path, ...article } = await live(id);
  expect(article).toMatchObject({
    authorName: 'Harbour Pilot and Ann Desk',
    authorId: owner.id,
    locked: true,
  });
  expect(bylines).toMatchObject([
    { path: '/guests/harbour-pilot' },
    { userId: ann.id, path: '/authors/ann-desk' },
  ]);
  expect((await live(id, ann)).locked).toBe(false);
  expectProblem(await edit(ann, id, { articleTitle: 'Mine' }), 404);
  expectProblem(await visitor.get(`/readers/${owner.id}`), 404);
  for (const more of ['', '&tags=news', `&publisher=${publisherName}`, '&search=story']) {
    expect(await idsOf(`author=${ann.id}${more}`)).toEqual([id, alone]);
    expect(await idsOf(`author=${bylines[0].guestId}${more}`)).toEqual([id]);
    expect(await idsOf(`author=${owner.id}${more}`)).toEqual([]);
  }
  for (const { path: theirs } of bylines) {
    expect(ok(await visitor.page(theirs))).toContain(path);
    expect(ok(await visitor.page(`${theirs}/feed.xml`))).toMatch(/<name>Harbour Pilot<.*<name>Ann Desk</s);
    expect(ok(await visitor.page('/sitemap.xml'))).toContain(theirs);
    expect(ok(await visitor.page(path))).toContain(`"url":"${visitor.origin}${theirs}"`);
  }

  ok(await visitor.patch(`/approvedArticles/${id}/view?referrer=news.example.org`));
  await site.catchUp();
  for (const who of [ann, admin]) {
    expect(ok(await who.get('/analytics/report'))).toMatchObject({
      totals: { views: 1 },
      referrers: [{ views: 1 }],
    });
  }
  expect(ok(await owner.get('/analytics/report')).totals.views).toBe(0);

  const guest = `/guests/${bylines[0].guestId}`;
  const { version } = ok(await admin.get(guest));
  ok(
    await admin.patch(guest, { name: 'Chief Pilot', biography: 'Brings ships in.', photoURL: remotePicture }),
  );
  expectProblem(await admin.patch(guest, { jobTitle: 'Late', seenVersion: version }), 409);
  ok(
    await ann.patch('/me', {
      name: ann.name,
      photoURL: null,
      jobTitle: 'Tides editor',
      biography: '<b>Rows',
    }),
  );
  ok(await ann.patch('/me', { name: ann.name, photoURL: remotePicture }));
  expect(ok(await visitor.page(path))).toContain('Chief Pilot');
  expect(ok(await visitor.page('/guests/chief-pilot'))).toContain('Brings ships in.');
  expect(ok(await visitor.page('/authors/ann-desk'))).toMatch(/Tides editor.*&lt;b&gt;Rows/s);
  ok(await admin.put(`/users/${ann.id}/suspension`));
  expect(ok(await visitor.page('/authors/ann-desk'))).not.toContain('Rows');

  ok(await admin.patch(`/unpublishArticles/${id}`));
  for (const gone of ['/guests/chief-pilot', '/guests/chief-pilot/feed.xml'])
    expect((await visitor.page(gone)).status).toBe(404);
});

test('a reader’s change of byline waits, the desk is shown it, and whoever is named is told and can leave', async () => {
  const [reader, star] = [await site.member('Keen Reader'), await site.member('Star Writer')];
  const id = await site.publish({ author: reader, articleTitle: 'Tides' });
  for (const bylines of [[], [account(reader)], (await live(id)).bylines])
    expect(ok(await edit(reader, id, { bylines })).modifiedCount).toBe(0);

  const bylines = [account(star), account(reader)];
  expect(ok(await edit(reader, id, { bylines, publish: true })).awaitsReview).toBe(true);
  expect((await live(id)).authorName).toBe('Keen Reader');
  expect(await idsOf(`author=${star.id}`)).toEqual([]);
  const { live: before, ...after } = ok(await admin.get(`/articles/${id}`));
  expect(compareCopies(before, after, String).items).toMatchObject([
    { label: 'Byline', pieces: [{ text: 'Keen Reader' }, { text: 'Star Writer and Keen Reader' }] },
  ]);
  expect(await news(star)).toEqual(['Keen Reader put your name on “Tides”']);
  expect(ok(await star.get('/myBylines'))).toMatchObject([
    { _id: id, isInEdit: true, ownerName: 'Keen Reader' },
  ]);

  expectProblem(await reader.delete(`/myBylines/${id}`), 404);
  ok(await star.delete(`/myBylines/${id}`));
  ok(await admin.patch(`/approveArticles/${id}`));
  expect((await live(id)).authorName).toBe('Keen Reader');
  expect(await news(reader)).toContain('Star Writer took their name off “Tides”');

  const borrowed = await site.publish({ author: reader, articleTitle: 'Winds', bylines: [account(star)] });
  expect(await news(star)).toContain('“Winds” is now live');
  expect(ok(await visitor.page('/'))).toContain('Star Writer');
  ok(await star.delete(`/myBylines/${borrowed}`));
  expect(ok(await visitor.page('/'))).not.toContain('Star Writer');
  ok(await edit(admin, borrowed, { articleTitle: 'Gales', bylines: [] }));
  expect(await live(borrowed)).toMatchObject({ bylines: [], authorName: publisherName });
});

test('whoever is named again after being left out is told again, and only then', async () => {
  const [owner, ann] = [await site.member('Copy Taker'), await site.member('Night Desk')];
  const id = await site.submit(owner, { bylines: [account(ann)] });
  ok(await edit(owner, id, { bylines: [] }));
  ok(await admin.patch(`/approveArticles/${id}`, { version: 2 }));
  const latestNews = async () => ok(await ann.get('/notifications'))[0];
  const first = await latestNews();

  ok(await edit(owner, id, { articleTitle: 'Rewritten', bylines: [account(ann)] }));
  const second = await latestNews();
  expect(second._id).not.toBe(first._id);
  expect(second.headline).toBe('Copy Taker put your name on “Rewritten”');
  ok(await edit(admin, id, { standfirst: 'Corrected.', basis: 'approved' }));
  ok(await edit(owner, id, { articleTitle: 'Rewritten twice' }));
  expect(await latestNews()).toEqual(second);
});

test('a reader can neither list accounts nor pass a guest off as one', async () => {
  const [reader, quiet] = [await site.member(), await site.member('Quiet Person')];
  const reporter = await site.staff('reporter', 'Quiet Reporter');
  const draft = `/drafts/${'b'.repeat(20)}`;
  await site.submit(reader, { bylines: [{ name: 'Quiet Guest' }] });
  const found = async (who, search) =>
    ok(await who.get(`/bylineCandidates?search=${search}`)).map(({ name }) => name);
  expect(await found(reader, 'quiet')).toEqual([]);
  expect(await found(reporter, 'quiet')).toEqual(['Quiet Reporter']);
  expect(await found(admin, 'quiet')).toEqual(['Quiet Guest', 'Quiet Reporter']);
  expect([await found(reporter, quiet.email), await found(admin, quiet.email)]).toEqual([
    [],
    ['Quiet Person'],
  ]);

  const refusals = [
    ...['duty editor', 'Düty-Edi\u200Btor.', 'DutyEditor'].map((name) => [[{ name }], /name of an account/]),
    [[{ name: 'Duty Edit\u043Er' }], /two alphabets/],
    [[{ name: 'Ann <ann@example.com>' }], /e-mail address/],
    [[{ userId: 'nobody' }], /nobody here/],
    [[{ guestId: admin.id }], /nobody here/],
    [[{ name: ' ' }], /userId or a name/],
    ['Ann', /must be a list/],
    [Array.from({ length: 21 }, (_, place) => ({ name: `Guest ${place}` })), /at most 20/],
  ];
  for (const [bylines, cause] of refusals)
    expectFieldError(await reader.post('/articles', articleForm({ bylines })), 'bylines', cause);

  ok(await reader.put(draft, { bylines: [{ userId: admin.id, name: 'Harmless' }] }));
  expect(ok(await reader.get(draft)).bylines).toEqual([{ userId: admin.id, name: 'Duty Editor' }]);
});

test('two stories that name a new guest at once name the same one', async () => {
  const ids = await Promise.all(
    ['Lock Keeper', 'lock keeper'].map((name) => site.publish({ bylines: [{ name }] })),
  );
  const [guest, ...others] = ok(await admin.get('/guests?search=keeper'));
  expect(others).toEqual([]);
  expect((await idsOf(`author=${guest._id}`)).sort()).toEqual(ids.sort());
});

test('co-written work outlasts an account, whose name stays only by choice', async () => {
  const [leaver, keeper, heir] = [
    await site.member('Leaver'),
    await site.member('Keeper'),
    await site.member('Heir'),
  ];
  const bylines = [leaver, keeper, heir].map(account);
  const published = await site.publish({ author: leaver, bylines });
  const waiting = await site.submit(leaver, { bylines });
  const column = await site.submit(leaver, { bylines: [{ name: 'Posted Column' }] });
  const own = await site.publish({ author: keeper });
  expect(ok(await leaver.get('/me/holdings'))).toMatchObject({
    coWrittenArticles: 3,
    unpublishedArticles: 0,
  });

  ok(await leaver.post('/me/deletion', { password }));
  expect(await live(published)).toMatchObject({ authorName: 'Keeper and Heir', authorId: keeper.id });
  ok(await keeper.post('/me/deletion', { password, keepsName: true }));
  expect(ok(await heir.get('/myArticles'))).toMatchObject([
    { _id: waiting, status: 'pending', authorName: 'Heir' },
    { _id: published, authorName: 'Keeper and Heir' },
  ]);
  expect(ok(await visitor.page('/guests/keeper'))).toContain((await live(own)).path);
  ok(await admin.patch(`/approveArticles/${column}`));
  expect(await live(column)).toMatchObject({ authorName: 'Posted Column', authorId: null });
});

test('an import keeps every author and shows no address, and so does our own export', async () => {
  const guest = { post_type: 'guest-author', post_name: 'cap-pen', meta: { 'cap-display_name': 'Pen Name' } };
  const posts = [
    { id: 1, coAuthors: { bo: 'bo', desk: 'Sample desk', pen: 'pen', visitor: 'Day Visitor' } },
    { id: 2, coAuthors: { pen: 'pen' } },
    { id: 3, creator: 'private.person@example.com' },
    { id: 4, ...guest },
  ];
  const files = {
    'old.xml': wordpressExport(posts, { authors: { desk: 'desk@example.com', bo: 'bo@example.com' } }),
    'old.csv': 'title,body,status,author\nSample 5,Text,published,One; private.two@example.com; Two\n',
  };
  for (const [name, text] of Object.entries(files)) {
    writeFileSync(join(site.folder, name), text);
    const { warnings } = await runImport(site.platform, { path: join(site.folder, name) });
    expect(JSON.stringify(warnings)).toMatch(/no name but an e-mail address/);
  }
  const other = await siteForTest({}, startSite);
  await runImport(other.platform, { path: await exported(site.platform) });

  const all = async (where) => ok(await where.visitor().get('/approvedArticles?limit=100'));
  const here = await all(site);
  const imported = here.filter(({ articleTitle }) => articleTitle.startsWith('Sample'));
  expect(Object.fromEntries(imported.map((each) => [each.articleTitle, each.authorName]))).toEqual({
    'Sample 1': 'Sample bo, Sample desk, Pen Name and Day Visitor',
    'Sample 2': 'Pen Name',
    'Sample 3': 'The Sample Courier',
    'Sample 5': 'One and Two',
  });
  expect(JSON.stringify(here)).not.toMatch(/private/);
  expect((await all(other)).map(({ bylines }) => bylines)).toEqual(here.map(({ bylines }) => bylines));
});
