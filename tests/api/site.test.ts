import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, newsroomForFile } from '../support/fixtures.ts';
import { publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const visitor = site.visitor();
const change = (settings) => admin.patch('/site/settings', settings);

test('two admins who change different settings lose neither', async () => {
  await Promise.all([change({ tagline: 'All the news' }), change({ accent: 'navy' })]);
  expect(ok(await visitor.get('/site'))).toMatchObject({
    name: 'The Test Post',
    tagline: 'All the news',
    accent: 'navy',
  });
});

test('prices and the gateway are not settings', async () => {
  const before = ok(await visitor.get('/site'));
  expect(ok(await change({ plans: [], gateway: 'stripe', isDemo: true }))).toEqual({ modifiedCount: 0 });
  expect(ok(await visitor.get('/site'))).toEqual(before);
});

test.each([
  ['timeZone', 'Mars/Olympus'],
  ['accent', 'red;}'],
  ['logo', 'http://pictures.example.com/logo.png'],
  ['socialLinks', [{ network: 'x', url: 'javascript:alert(1)' }]],
])('a wrong %s is named', async (field, value) => {
  expectFieldError(await change({ [field]: value }), field);
});

test('pass holders never see the sponsor', async () => {
  const sponsor = { name: 'Harbour Bakery', image: remotePicture, url: 'https://bakery.example.com' };
  ok(await change({ sponsor }));
  expect(ok(await visitor.get('/site')).sponsor).toEqual(sponsor);
  const passHolder = await site.passHolder();
  expect(ok(await passHolder.get('/site')).sponsor).toBeNull();
  expect(ok(await passHolder.page('/'))).not.toContain('bakery.example.com');
});

test('a footer page is shown only while it has text', async () => {
  ok(await admin.put('/pages/jobs', { title: 'Work with us', text: 'None today.' }));
  expect(ok(await visitor.get('/site')).footerPages).toEqual([
    { slug: 'jobs', title: 'Work with us', column: 'Company' },
  ]);
  expect(ok(await visitor.get('/pages/jobs')).text).toBe('None today.');
  ok(await admin.put('/pages/jobs', { title: 'Work with us', text: ' ' }));
  expect(ok(await visitor.get('/site')).footerPages).toEqual([]);
  expectProblem(await visitor.get('/pages/jobs'), 404);
});

test('the audit trail says who changed what, and holds no refused change', async () => {
  const author = await site.member('Sports Desk');
  const id = await site.publish({ author, articleTitle: 'Cup final', isPremium: true });
  expectProblem(await admin.delete(`/articles/${id}`), 409);
  ok(await author.patch(`/myArticles/${id}`, { publisherName, articleTitle: 'Cup final lost' }));
  ok(await admin.patch(`/declineArticles/${id}`, { declineReason: 'It was won.' }));
  ok(await author.delete(`/myArticles/${id}`));
  ok(await admin.patch(`/users/${author.id}`));
  expect(ok(await admin.get('/audit?limit=7')).reverse()).toMatchObject([
    { action: 'article.submitted', actorName: 'Sports Desk', subjectId: id, detail: 'Cup final' },
    { action: 'article.approved', actorName: 'Duty Editor' },
    { action: 'article.madePremium', actorId: admin.id },
    { action: 'article.edited', actorId: author.id },
    { action: 'article.declined', detail: 'It was won.' },
    { action: 'article.deleted', actorId: author.id },
    { action: 'user.promoted', actorId: admin.id, subjectId: author.id },
  ]);
});
