import { expect, test } from 'vitest';
import { runImport } from '#server/features/operations/import/run-import.ts';
import { ok } from '../support/client.ts';
import {
  atOnce,
  expectFieldError,
  expectProblem,
  idsOf,
  newsroomForFile,
  siteForTest,
  statusesOf,
} from '../support/fixtures.ts';
import { articleForm, publisherName, startNewsroom } from '../support/newsroom.ts';
import { startSite } from '../support/site.ts';
import { exported } from '../support/site-copies.ts';

async function startBilingual(options) {
  const paper = await startNewsroom(options);
  ok(await paper.admin.patch('/site/settings', { otherLanguages: ['es', 'ar'] }));
  return paper;
}

const site = await newsroomForFile();
const { admin } = site;
ok(await admin.patch('/site/settings', { otherLanguages: ['es', 'ar'], freeArticles: 1 }));
const visitor = site.visitor();
const reporter = await site.staff('reporter');

const read = async (id, by = visitor) => ok(await by.get(`/approvedArticles/${id}`));
const page = async (id) => ok(await visitor.page((await read(id)).path));
const edit = (id, fields, by = admin) => by.patch(`/myArticles/${id}`, { publisherName, ...fields });
const missed = async (id) => ok(await admin.get(`/articles/${id}/translations`)).missed;
const inSpanish = (translationOf, fields) => ({ language: 'es', translationOf, ...fields });
const secret = `${'The quay was quiet. '.repeat(40)}The harbourmaster resigned.`;

test('a story is published, translated, corrected and updated, and the marks and pages follow', async () => {
  const original = await site.publish({
    articleTitle: 'Ferry fares rise',
    articleDescription: 'By ten cents.',
  });
  expect(await page(original)).not.toContain('This story in other languages');

  const spanish = await site.submit(reporter, inSpanish(original, { articleTitle: 'Sube el ferri' }));
  expect(await page(original)).not.toContain('sube-el-ferri');
  ok(await admin.patch(`/approveArticles/${spanish}`));
  expect(await read(spanish)).toMatchObject({ language: 'es', translationOf: original, isOutOfDate: false });
  for (const html of [await page(original), await page(spanish)]) {
    expect(html).toMatch(/hreflang="es" href="[^"]*\/articles\/sube-el-ferri"/i);
    expect(html).toMatch(/hreflang="x-default" href="[^"]*\/articles\/ferry-fares-rise"/i);
  }
  expect(await page(original)).toMatch(/href="\/articles\/sube-el-ferri"[^>]*>Español/);
  expect(await page(spanish)).toMatch(/<html lang="es".*"inLanguage":"es".*<h1 lang="es"/s);
  const isMarked = async () => {
    const { isOutOfDate } = await read(spanish);
    expect((await page(spanish)).includes('role="note"')).toBe(isOutOfDate);
    expect(idsOf(ok(await admin.get('/outdatedTranslations'))).includes(spanish)).toBe(isOutOfDate);
    return isOutOfDate;
  };

  ok(await edit(original, { articleDescription: 'By ten cents!', isMinor: true }));
  ok(await edit(original, { articleTags: [] }));
  expect(await isMarked()).toBe(false);

  ok(await admin.post(`/articles/${original}/corrections`, { text: 'It is twenty.' }));
  expect(await isMarked()).toBe(true);
  ok(await edit(original, { articleDescription: 'By twenty cents.' }));
  expect(await missed(spanish)).toMatchObject({
    count: 2,
    before: { articleDescription: 'By ten cents.' },
    after: { articleDescription: 'By twenty cents.' },
    corrections: [{ text: 'It is twenty.' }],
  });

  ok(await edit(spanish, { articleDescription: 'Veinte céntimos.' }, reporter));
  expect(await isMarked()).toBe(true);
  expectProblem(await reporter.put(`/articles/${spanish}/upToDate`, { seenCount: 1 }), 409, /changed again/);
  ok(await reporter.put(`/articles/${spanish}/upToDate`, { seenCount: 2 }));
  expect(await isMarked()).toBe(false);

  ok(await admin.patch(`/unpublishArticles/${spanish}`));
  expect(await page(original)).not.toContain('sube-el-ferri');
});

test('an edit outdates a translation only once it is approved, and a discarded one loses no difference', async () => {
  const author = await site.member();
  const original = await site.publish({ author, articleDescription: 'First.' });
  const spanish = await site.publish(inSpanish(original));
  ok(await edit(original, { articleDescription: 'Dropped.' }, author));
  ok(await author.delete(`/myArticles/${original}/edit`));
  ok(await edit(original, { articleDescription: 'Second.' }, author));
  expect(await missed(spanish)).toBeNull();
  ok(await admin.patch(`/approveArticles/${original}`));
  expect((await missed(spanish)).before.articleDescription).toBe('First.');
});

test('a translation is out of date from the start if the original changed while it was written', async () => {
  const original = await site.publish({ articleDescription: 'First.' });
  ok(await edit(original, { articleDescription: 'Second.' }));
  const spanish = await site.publish(inSpanish(original, { translatedFrom: 1 }));
  expect((await missed(spanish)).before.articleDescription).toBe('First.');
});

test('a translation never opens a locked story', async () => {
  const original = await site.publish({ isPremium: true, articleDescription: secret });
  const form = inSpanish(original, { articleDescription: secret, access: 'public', publish: true });
  const spanish = await site.submit(reporter, form);
  const member = await site.member();
  const arabic = await site.publish({ author: member, language: 'ar', translationOf: spanish });
  const accesses = () => Promise.all([original, spanish, arabic].map(async (id) => (await read(id)).access));
  expect(await accesses()).toEqual(['premium', 'premium', 'premium']);
  expect(await read(original, member)).toMatchObject({ locked: true });
  for (const path of [(await read(spanish)).path, '/es/feed.xml', '/es'])
    expect(ok(await visitor.page(path))).not.toContain('resigned');

  expectFieldError(await edit(spanish, { access: 'public' }, reporter), 'access', /access of its original/);
  expectFieldError(await edit(spanish, { translationOf: null }, reporter), 'access');
  ok(await edit(arabic, { translationOf: null, language: 'fr' }, member));
  expect(await read(arabic)).toMatchObject({ language: 'ar', translationOf: original });

  const reader = await site.member();
  ok(await reader.post(`/approvedArticles/${spanish}/freeRead`));
  expect(await read(original, reader)).toMatchObject({ locked: false });

  ok(await admin.patch(`/removePremium/${original}`));
  expect(await accesses()).toEqual(['public', 'public', 'public']);
  ok(await admin.put(`/articles/${spanish}/access`, { access: 'registered' }));
  expect(await accesses()).toEqual(['registered', 'registered', 'registered']);
  ok(await admin.patch(`/makePremium/${original}`));
  ok(await admin.delete(`/articles/${arabic}`));
  expect(await read(spanish)).toMatchObject({ locked: true });
});

test('linking two stories gives both the stricter access', async () => {
  const original = await site.publish();
  const spanish = await site.publish({ author: reporter, isPremium: true });
  const link = (by) => by.put(`/articles/${spanish}/original`, inSpanish(original));
  expectFieldError(await link(reporter), 'access');
  ok(await link(admin));
  expect(await read(original)).toMatchObject({ locked: true, translations: [{ _id: spanish }] });
  ok(await admin.put(`/articles/${spanish}/original`, { translationOf: null }));
  expect(await read(spanish)).toMatchObject({ locked: true, translationOf: null });
});

test('a story has one version in a language, and only an original that its translator can see', async () => {
  const original = await site.publish();
  const send = (fields) => reporter.post('/articles', articleForm(fields));
  expectFieldError(await send({ translationOf: original }), 'language', /already has a version in English/);
  expectFieldError(await send({ language: 'Spanish!' }), 'language', /a code like/);
  const unseen = await site.submit(admin);
  expectFieldError(await send(inSpanish(unseen)), 'translationOf', /not found/);
  expectProblem(await reporter.get(`/originals/${unseen}`), 404);
  expect(statusesOf(await atOnce(3, () => send(inSpanish(original))))).toEqual([200, 400, 400]);
  expectFieldError(await edit(original, { translationOf: unseen }), 'translationOf', /An original cannot/);
});

test('lists, feeds and Trending show a story once, in the reader’s language, and an export keeps the links', async () => {
  const paper = await siteForTest({}, startBilingual);
  const publish = async (fields) => {
    paper.clock.advance(1000);
    return paper.publish(fields);
  };
  const english = await publish({ articleTitle: 'Both tides' });
  const alone = await publish({ articleTitle: 'Only here' });
  const spanish = await publish(
    inSpanish(english, { articleTitle: 'Dos mareas', articleTags: ['news', 'sports'] }),
  );
  const reader = paper.visitor();
  const listed = async (path) => idsOf(ok(await reader.get(path)));
  const { db } = paper.platform;
  const day = paper.clock.now().toISOString().slice(0, 10);
  const views = Object.entries({ [english]: 2, [spanish]: 2, [alone]: 3 });
  await db
    .insertInto('articleViews')
    .values(views.map(([articleId, views]) => ({ articleId, day, views })))
    .execute();

  for (const filter of [
    '',
    `tags=news`,
    `publisher=${publisherName}`,
    `author=${paper.admin.id}`,
    `tags=news&author=${paper.admin.id}`,
    'search=e',
  ]) {
    expect(await listed(`/approvedArticles?${filter}`), filter).toEqual([alone, english]);
    expect(await listed(`/approvedArticles?${filter}&lang=es`), filter).toEqual([spanish, alone]);
    expect(await listed(`/approvedArticles?${filter}&lang=ar`), filter).toEqual([alone, english]);
    const second = await reader.get(`/approvedArticles?${filter}&limit=1&page=2`);
    expect([idsOf(ok(second)), second.headers.get('x-total-count')], filter).toEqual([[english], '2']);
  }
  expect(await listed('/approvedArticles?tags=sports')).toEqual([spanish]);
  expect(await listed('/trendingArticles')).toEqual([english, alone]);
  expect(await listed('/trendingArticles?lang=es')).toEqual([spanish, alone]);
  expect(await listed(`/approvedArticles/${english}/related?lang=es`)).toEqual([alone]);
  ok(await paper.admin.put(`/featuredArticles/${english}`));
  for (const path of ['', '/feed.xml', '/tags/news', '/tags/news/feed.xml']) {
    const [inEnglish, translated] = [ok(await reader.page(path || '/')), ok(await reader.page(`/es${path}`))];
    expect([inEnglish.includes('Both tides'), inEnglish.includes('Dos mareas')], path).toEqual([true, false]);
    expect([translated.includes('Both tides'), translated.includes('Dos mareas')], path).toEqual([
      false,
      true,
    ]);
  }
  expect(ok(await reader.page('/es/feed.xml'))).toMatch(
    /<feed [^>]*xml:lang="es">.*<entry>.*<entry xml:lang="en">/s,
  );
  expect(ok(await reader.page('/news-sitemap.xml')).match(/(?<=<news:language>)\w+/g)).toEqual([
    'es',
    'en',
    'en',
  ]);

  ok(await paper.admin.post(`/articles/${english}/corrections`, { text: 'Three.' }));
  const other = await siteForTest({}, startSite);
  await runImport(other.platform, { path: await exported(paper.platform) });
  expect(await read(spanish, other.visitor())).toMatchObject({
    language: 'es',
    translationOf: english,
    isOutOfDate: true,
  });

  ok(await paper.admin.patch(`/unpublishArticles/${english}`));
  expect(await listed('/approvedArticles')).toEqual([spanish, alone]);
});

test('stories follow a paper that puts its language right, but not one that leads with another', async () => {
  const paper = await siteForTest();
  const id = await paper.publish();
  const { path, ...article } = await read(id, paper.visitor());
  expect(article).toMatchObject({ language: 'en', translationOf: null });
  expect(ok(await paper.visitor().page(path))).not.toMatch(/hreflang|Also in/i);
  ok(await paper.admin.patch('/site/settings', { language: 'es', otherLanguages: ['en'] }));
  ok(await paper.admin.patch('/site/settings', { language: 'en', otherLanguages: ['es'] }));
  expect(await read(id, paper.visitor())).toMatchObject({ language: 'es' });
});

test('a translator cannot open a locked translation by moving it to an open story', async () => {
  const original = await site.publish({ isPremium: true });
  const spanish = await site.submit(reporter, inSpanish(original, { publish: true }));
  const open = await site.submit(reporter, { publish: true });
  expectFieldError(await edit(spanish, { translationOf: open, access: 'public' }, reporter), 'access');
  expectFieldError(await reporter.put(`/articles/${spanish}/original`, { translationOf: open }), 'access');
  expect(await read(spanish)).toMatchObject({ locked: true, translationOf: original });
});

test('naming another version of its own story does not clear a translation’s mark', async () => {
  const original = await site.publish();
  const spanish = await site.publish(inSpanish(original));
  const arabic = await site.publish({ language: 'ar', translationOf: spanish });
  ok(await admin.post(`/articles/${original}/corrections`, { text: 'It is twenty.' }));
  ok(await edit(arabic, { translationOf: spanish }));
  expect(await read(arabic)).toMatchObject({ translationOf: original, isOutOfDate: true });
});

test('a restored translation is not published beside the one that took its place', async () => {
  const original = await site.publish();
  const first = await site.publish(inSpanish(original));
  ok(await admin.delete(`/articles/${first}`));
  const second = await site.publish(inSpanish(original));
  ok(await admin.patch(`/restoreArticles/${first}`));
  const publishAt = new Date(site.clock.now().getTime() + 3_600_000).toISOString();
  expectProblem(await admin.patch(`/approveArticles/${first}`), 409, /already has a version in Spanish/);
  for (const timing of [{ publish: true }, { publish: true, publishAt }])
    expectProblem(await edit(first, timing), 409, /already has a version in Spanish/);
  ok(await admin.patch(`/unpublishArticles/${second}`));
  ok(await admin.patch(`/approveArticles/${first}`));
});

test('a live story that is given its language is searched by that language’s rules', async () => {
  const id = await site.publish({ articleDescription: 'Los jueces' });
  ok(await edit(id, { language: 'es' }));
  expect(idsOf(ok(await visitor.get('/search?q=juez')))).toEqual([id]);
});

test('the front and its banner show a chosen story in the reader’s language, until it is withdrawn', async () => {
  const articleId = await site.publish({ articleTitle: 'Bridge closed' });
  const chosen = { kind: 'stories', articleIds: [articleId], fill: { from: 'none' } };
  ok(await admin.put('/front', { blocks: [{ kind: 'banner', articleId }, chosen] }));
  const pageAt = async (path) => ok(await visitor.page(path));
  expect(await pageAt('/es/search')).toContain('Bridge closed');
  await site.publish(inSpanish(articleId, { articleTitle: 'Puente cerrado' }));
  expect(await pageAt('/es/search')).toContain('Puente cerrado');
  expect(await pageAt('/search')).toContain('Bridge closed');

  ok(await admin.patch(`/unpublishArticles/${articleId}`));
  for (const path of ['/', '/es']) expect(await pageAt(path)).not.toMatch(/Bridge closed|Puente cerrado/);
});
