import { expect, test } from 'vitest';
import { dataAddressOf, readableAddresses } from '../support/addresses.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { publisherName } from '../support/newsroom.ts';

const site = await newsroomForFile();
const author = await site.member('Investigations Desk', 'hidden.author@example.com');
const member = await site.member();
const passHolder = await site.passHolder();

const marker = 'ZEBRAMARKER';
const lead = 'The harbour reopened this morning. '.repeat(12);
const imageDeleteUrl = 'https://pictures.example.com/delete/DELETEKEY';
const premium = { author, isPremium: true, imageDeleteUrl };
const long = await site.publish({ ...premium, articleBody: `<p>${lead}</p><p>${marker}</p>` });
const short = await site.publish({ ...premium, articleDescription: `A short report that ends in ${marker}` });
const unreviewed = await site.submit(author, { articleTitle: 'UNREVIEWED' });
ok(await author.patch(`/myArticles/${long}`, { publisherName, articleTitle: 'UNREVIEWED' }));
for (const path of ['/myFeedback', `/approvedArticles/${long}/myReview`]) {
  const { opinion } = ok(await author.put(path, { rating: 5, title: 'Fine', text: 'Worth reading.' }));
  ok(await site.admin.patch(`/opinions/${opinion._id}`, { status: 'approved' }));
}

const withheld = { author, articleTitle: 'UNREVIEWED', articleDescription: 'UNREVIEWED' };
const [scheduled, sentBack] = [await site.submit(author, withheld), await site.submit(author, withheld)];
const [unpublished, binned] = [await site.publish(withheld), await site.publish(withheld)];
const [free, publishAt] = [await site.publish({ author }), '2999-01-01T00:00:00Z'];
ok(await site.admin.patch(`/approveArticles/${scheduled}`, { publishAt }));
ok(await site.admin.patch(`/requestChanges/${sentBack}`, { note: 'UNREVIEWED' }));
ok(await author.patch(`/myArticles/${free}`, { publisherName, articleDescription: 'UNREVIEWED' }));
ok(await author.post(`/articles/${free}/notes`, { text: 'UNREVIEWED' }));
ok(await site.admin.post(`/articles/${long}/corrections`, { text: `It ended in ${marker}.` }));
for (const id of [unpublished, binned]) {
  ok(await site.admin.post(`/articles/${id}/corrections`, { text: 'UNREVIEWED' }));
  ok(await site.admin.put(`/featuredArticles/${id}`));
  for (const reader of [site.visitor(), member, passHolder]) {
    for (const page of ['/', '/allArticles', `/articlesDetails/${id}`, `/articlesDetails/${free}`]) {
      expect(ok(await reader.page(page))).toContain('UNREVIEWED');
    }
  }
}
ok(await site.admin.patch(`/unpublishArticles/${unpublished}`));
ok(await author.delete(`/myArticles/${binned}`));

const { path, authorPath, publisherPath } = ok(await member.get(`/approvedArticles/${long}`));
const addresses = [
  ...[path, authorPath, publisherPath, '/tags/news'].flatMap((page) => [page, dataAddressOf(page)]),
  ...(await readableAddresses(site, [long, short, unreviewed, author.id, site.publisherId])),
  `/api/myArticles?authorEmail=${author.email}`,
  `/api/myArticles?authorEmail=${author.email}&status=binned`,
  ...['/feed.xml', '/tags/news/feed.xml', '/sitemap.xml', '/news-sitemap.xml'],
  ...['/authors/investigations-desk/feed.xml', '/publishers/the-test-gazette/feed.xml'],
  ...['/search', '/search.data', '/api/search', '/api/search/suggestions'].flatMap((path) =>
    ['harbour', 'report', 'story'].map((word) => `${path}?q=${word}`),
  ),
  '/api/approvedArticles?tags=news&search=unreviewed',
];

async function addressesShowing(pattern, reader, among = addresses) {
  const showing = [];
  for (const address of among) {
    const { status, text, headers } = await reader.page(address);
    expect(status, address).toBeLessThan(500);
    if (pattern.test(text + [...headers].join())) showing.push(address);
  }
  return showing;
}

test('a locked article answers with its teaser and the plans', async () => {
  for (const reader of [site.visitor(), member]) {
    const article = ok(await reader.get(`/approvedArticles/${long}`));
    expect(article).toMatchObject({
      locked: true,
      articleBody: null,
      plans: [{ price: 5 }, { price: 20 }, { price: 35 }],
    });
    expect(article.articleDescription).toMatch(/^The harbour reopened.{100,180}$/);
  }
});

test('a premium article is whole for a pass holder, its author and admins', async () => {
  for (const reader of [passHolder, author, site.admin]) {
    const article = ok(await reader.get(`/approvedArticles/${long}`));
    expect(article).toMatchObject({ locked: false, articleBody: expect.stringContaining(marker) });
  }
});

test('a search cannot probe a premium text', async () => {
  expect(ok(await member.get(`/approvedArticles?search=${marker}`))).toEqual([]);
});

test('premium text reaches no visitor or member, before or after others warmed the cache', async () => {
  const leaks = async () => [
    ...(await addressesShowing(/ZEBRA/, site.visitor())),
    ...(await addressesShowing(/ZEBRA/, member)),
  ];
  expect(await leaks()).toEqual([]);

  ok(await site.admin.patch('/site/settings', { tagline: 'This clears every page' }));
  const page = `/articlesDetails/${long}`;
  expect(await addressesShowing(/ZEBRA/, passHolder)).toEqual(
    expect.arrayContaining([page, dataAddressOf(page)]),
  );
  expect(await addressesShowing(/ZEBRA/, author)).toContain('/api/myArticles');
  expect(await leaks()).toEqual([]);
});

test("nothing public holds an e-mail address, a picture's delete address or unreviewed words", async () => {
  expect(
    await addressesShowing(/(author|admin|reader\d+)(@|%40)|DELETEKEY|UNREVIEWED/, site.visitor()),
  ).toEqual([]);
});

test("a reader is shown nobody else's, even after an admin and the author looked", async () => {
  const secrets = /(author|admin)(@|%40)|DELETEKEY|UNREVIEWED/;
  for (const insider of [site.admin, author])
    expect(await addressesShowing(secrets, insider)).not.toEqual([]);
  for (const reader of [member, passHolder]) expect(await addressesShowing(secrets, reader)).toEqual([]);
});

test('notes, waiting edits, and scheduled, unpublished and binned articles are on no public route', async () => {
  const all = await readableAddresses(site, [free, scheduled, sentBack, unpublished, binned]);
  const theirs = all.filter((address) => !addresses.includes(address));
  for (const reader of [site.visitor(), passHolder]) {
    expect(await addressesShowing(/UNREVIEWED/, reader, theirs)).toEqual([]);
  }
  expect(ok(await author.get(`/articles/${free}/notes`))).toMatchObject([{ text: 'UNREVIEWED' }]);
});
