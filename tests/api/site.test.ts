import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, expectFieldError, expectProblem, newsroomForFile, statusesOf } from '../support/fixtures.ts';
import { publisherName, remotePicture } from '../support/newsroom.ts';
import { priceList } from '../support/plans.ts';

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
  expect(ok(await change({ plans: [], gateway: 'stripe', isDemo: true }))).toMatchObject({
    modifiedCount: 0,
  });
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
    { action: 'article.editDeclined', detail: 'It was won.' },
    { action: 'article.deleted', actorId: author.id },
    { action: 'user.promoted', actorId: admin.id, subjectId: author.id },
  ]);
});

const read = async (path) => ok(await admin.get(path));
const pricedAt = (price) => ({ ...priceList(), plans: [{ ...priceList().plans[0], price }] });
const publisher = `/publishers/${site.publisherId}`;

test.each([
  ['the settings', () => read('/site/settings'), 'patch', '/site/settings', (n) => ({ tagline: `No. ${n}` })],
  ['the plans', () => read('/plans'), 'put', '/plans', (n) => pricedAt(n + 1)],
  ['a publisher', () => read(publisher), 'patch', publisher, (n) => ({ description: `No. ${n}` })],
  [
    'a page',
    async () => (await read('/pages')).find(({ slug }) => slug === 'contact'),
    'put',
    '/pages/contact',
    (n) => ({ title: 'Contact', text: `No. ${n}` }),
  ],
  [
    "the digest's schedule",
    async () => (await read('/digest')).schedule,
    'put',
    '/digest/schedule',
    (hour) => ({ isOn: true, hour, weekday: 'Monday' }),
  ],
])('of three who save %s from one reading, two are refused', async (_name, open, method, path, edit) => {
  const save = (n, { version }) => admin[method](path, { ...edit(n), seenVersion: version });
  const opened = await open();
  const answers = await atOnce(3, (n) => save(n, opened));
  expect(statusesOf(answers)).toEqual([200, 409, 409]);
  const kept = await open();
  expectProblem(await save(3, opened), 409, /Someone else has changed this/);
  expect(await open()).toEqual(kept);
  ok(await save(3, kept));
});
