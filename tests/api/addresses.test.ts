import { Parser } from 'htmlparser2';
import { sql } from 'kysely';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { ok } from '../support/client.ts';
import { atOnce, newsroomForFile } from '../support/fixtures.ts';
import { isMainRun } from '../support/matrix.ts';
import { drawPicture, publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const { admin } = site;
const author = await site.member('Harbour Desk');
const visitor = site.visitor();

const shown = async (id) => ok(await visitor.get(`/approvedArticles/${id}`));
const pathOf = async (articleTitle) => (await shown(await site.publish({ articleTitle }))).path;
const retitle = async (id, articleTitle, editor = admin) =>
  ok(await editor.patch(`/myArticles/${id}`, { publisherName, articleTitle }));

async function answerTo(path) {
  const { status, headers } = await visitor.page(path);
  return [status, headers.get('location')].join(' ').trim();
}

/** What a crawler reads in a page. */
async function headOf(path, reader = visitor, headers = {}) {
  const head = { json: '', classes: [], feeds: [] };
  let isJson = false;
  const parser = new Parser({
    onopentag(tag, { rel, href, name, property, content, type, class: classes = '' }) {
      if (tag === 'meta') head[name ?? property] = content;
      if (rel === 'canonical') head.canonical = href;
      if (type === 'application/atom+xml') head.feeds.push(href);
      head.classes.push(...classes.split(' '));
      isJson = type === 'application/ld+json';
    },
    ontext: (text) => void (isJson && (head.json += text)),
    onclosetag: () => void (isJson = false),
  });
  parser.end(ok(await reader.page(path, headers)));
  return head;
}

test.each([
  ['L’École ferme: 50% / “déjà”?', 'lecole-ferme-50-deja'],
  ['港がひらく', '港がひらく'],
  ['افتتاح الميناء', 'افتتاح-الميناء'],
  ['Новый мост ❤️', 'новый-мост'],
  ['बंदरगाह खुला', 'बंदरगाह-खुला'],
  ['น้ำท่วม ໜອງ', 'น้ำท่วม-ໜອງ'],
  ['Երևան ㅋㅋ 서울', 'երևան-ㅋㅋ-서울'],
  ['မျှော် བསྒྲྭོ', 'မျှော်-བསྒྲྭོ'],
  ['Ｗｉｄｅ ﬁsh ｶﾞｽ 2²', 'wide-fish-ガス-22'],
  [`мост ж${'\u0483'.repeat(200)}`, 'мост'],
  ['tide '.repeat(50), 'tide-'.repeat(16).slice(0, -1)],
])('the title %s is read at its slug', async (title, slug) => {
  const path = await pathOf(title);
  expect(decodeURIComponent(path)).toBe(`/articles/${slug}`);
  expect(await answerTo(path)).toBe('200');
});

test("a title without letters, or one that is another article's id, gets an address of its own", async () => {
  const id = await site.publish({ articleTitle: '?!' });
  expect(await answerTo(`/articles/${id}`)).toBe('200');
  expect(await pathOf(id)).toBe(`/articles/${id}-2`);
});

test('articles approved at once under one title get different addresses', async () => {
  const paths = await atOnce(5, () => pathOf('Weather'));
  expect(new Set(paths).size).toBe(5);
  expect(paths).toEqual(expect.arrayContaining(['/articles/weather', '/articles/weather-2']));
});

test('an address follows approved titles only, and every earlier one redirects while it is live', async () => {
  const id = await site.publish({ author, articleTitle: 'Ferry late' });
  await retitle(id, 'Ferry sunk', author);
  expect(await answerTo('/articles/ferry-sunk')).toBe('404');
  expect(await answerTo('/articles/ferry-late')).toBe('200');

  ok(await admin.patch(`/approveArticles/${id}`));
  expect(await answerTo('/articles/ferry-late?from=mail')).toBe('301 /articles/ferry-sunk?from=mail');
  expect(await pathOf('Ferry late')).toBe('/articles/ferry-late-2');
  await retitle(id, 'Ferry late');
  expect(await answerTo('/articles/ferry-late')).toBe('200');
  expect(await answerTo('/articles/ferry-sunk')).toBe('301 /articles/ferry-late');

  ok(await admin.patch(`/unpublishArticles/${id}`));
  expect(await answerTo('/articles/ferry-sunk')).toBe('404');
});

test('a renamed publisher or author is found by id and by the earlier name', async () => {
  const form = { publisherName: 'Evening Post', publisherImage: remotePicture };
  const { insertedId } = ok(await admin.post('/publishers', form));
  await site.publish({ author });
  expect(await answerTo('/authors/harbour-desk')).toBe('200');
  ok(await admin.patch(`/publishers/${insertedId}`, { publisherName: 'Morning Post' }));
  ok(await author.patch('/me', { name: 'Port Desk', photoURL: remotePicture }));

  for (const path of [`/publishers/${insertedId}`, '/publishers/evening-post']) {
    expect(await answerTo(path)).toBe('301 /publishers/morning-post');
  }
  for (const path of [`/readers/${author.id}`, '/authors/harbour-desk']) {
    expect(await answerTo(path)).toBe('301 /authors/port-desk');
  }
});

test('a section lists its own articles, with true status codes', async () => {
  await site.publish({ articleTitle: 'Island hopping', articleTags: ['travel'] });
  expect(ok(await visitor.page('/tags/travel'))).toContain('href="/articles/island-hopping"');
  expect(ok(await visitor.page('/tags/health'))).not.toContain('Island hopping');
  expect([await answerTo('/tags/travel?page=2'), await answerTo('/tags/none')]).toEqual(['404', '404']);
});

test('both addresses of a premium article describe it alike, with its title as text and none of its depth', async () => {
  const articleTitle = '</script><b>"Tolls" & <!-- fees';
  const articleDescription = `${'The toll rises. '.repeat(40)}ZEBRAMARKER`;
  const id = await site.publish({ author, isPremium: true, articleTitle, articleDescription });
  const { path, postedDate, authorPath, articleImage } = await shown(id);
  const picture = new URL(articleImage, site.url).href;
  expect(ok(await visitor.page(path))).not.toContain('ZEBRA');

  for (const address of [`${path}?utm_source=mail`, `/articlesDetails/${id}`]) {
    for (const reader of [visitor, admin]) {
      const head = await headOf(address, reader, { 'x-forwarded-host': 'elsewhere.example.com' });
      expect(head).toMatchObject({
        canonical: site.url + path,
        'og:url': site.url + path,
        'og:title': articleTitle,
        'og:image': picture,
        'twitter:card': 'summary_large_image',
      });
      expect(JSON.parse(head.json)).toMatchObject({
        '@type': 'NewsArticle',
        headline: articleTitle,
        image: [picture],
        datePublished: postedDate,
        author: [{ '@type': 'Person', url: site.url + authorPath }],
        isAccessibleForFree: false,
        hasPart: { '@type': 'WebPageElement', isAccessibleForFree: false, cssSelector: '.paid-text' },
      });
      expect(head.classes).toContain('paid-text');
      expect(head.json).not.toContain('ZEBRA');
    }
  }
});

test.runIf(isMainRun)("an upload's card is a JPEG of the size that the page states", async () => {
  for (const [width, height, size] of [
    [1500, 1000, [1200, 800]],
    [300, 200, [300, 200]],
  ]) {
    const upload = ok(await admin.upload(await drawPicture(width, height).png().toBuffer()));
    const head = await headOf(
      (await shown(await site.publish({ articleImage: upload.data.display_url }))).path,
    );
    const { bytes, headers } = await visitor.page(head['og:image'].replace(site.url, ''));
    const card = await sharp(bytes).metadata();
    expect([headers.get('content-type'), card.format, card.width, card.height]).toEqual([
      'image/jpeg',
      'jpeg',
      ...size,
    ]);
    expect([head['og:image:width'], head['og:image:height']]).toEqual(size.map(String));
  }
  expect(await answerTo(`/pictures/${'a'.repeat(20)}/card.jpg`)).toBe('404');
});

test("a publisher's, tag's or author's page offers its own feed before the paper's", async () => {
  const { publisherPath, authorPath } = await shown(await site.publish({ author }));
  for (const path of [publisherPath, '/tags/news', authorPath]) {
    expect((await headOf(path)).feeds).toEqual([`${path}/feed.xml`, '/feed.xml']);
    expect(await answerTo(`${path}/feed.xml`)).toBe('200');
  }
});

test('public pages are canonical, and personal ones are not to be indexed', async () => {
  for (const path of ['/', '/allArticles', '/tags/news', '/publishers/the-test-gazette']) {
    expect(await headOf(path)).toMatchObject({
      canonical: site.url + path,
      robots: 'max-image-preview:large',
    });
  }
  expect((await headOf('/signIn')).robots).toBe('noindex');
  for (const path of ['/myArticles', '/dashboard/queue', '/allArticles?search=tide']) {
    expect((await headOf(path, admin)).robots).toBe('noindex');
  }
});

test('a site from before slugs gets them when it is upgraded', async () => {
  const id = await site.publish({ author, articleTitle: 'From the archive' });
  const { db } = site.platform;
  for (const table of ['articles', 'publishers', 'users']) {
    await db.schema.alterTable(table).dropColumn('slug').execute();
  }
  await db.schema.dropTable('slugs').execute();
  await sql`delete from migrations where name = '0013-addresses'`.execute(db);

  await site.restart();
  await site.catchUp();
  expect(await shown(id)).toMatchObject({
    path: '/articles/from-the-archive',
    publisherPath: '/publishers/the-test-gazette',
    authorPath: expect.stringMatching(/^\/authors\/\w+-desk$/),
  });
});
