import { describe, expect, test } from 'vitest';
import { day } from '#server/platform/clock.ts';
import { ok } from '../support/client.ts';
import { atOnce, idsOf, newsroomForFile, siteForTest } from '../support/fixtures.ts';
import { remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const visitor = site.visitor();
ok(await site.admin.post('/publishers', { publisherName: 'Herald', publisherImage: remotePicture }));
const school = await site.publish({ articleTitle: 'École reopens', articleTags: ['news', 'politics'] });
const prices = await site.publish({ articleTitle: 'Prices up 5% on Straße 9!', articleTags: ['economy'] });
const code = await site.publish({ articleTitle: 'snake_case in C:\\Новости', publisherName: 'Herald' });

const list = (query) => visitor.get(`/approvedArticles?${new URLSearchParams(query)}`);

describe('filters', () => {
  test.each([
    ['search=éCOLE', [school]],
    ['search=e\u0301cole', [school]],
    ['search=новости', [code]],
    ['search=STRASSE', [prices]],
    ['search=%25', [prices]],
    ['search=_', [code]],
    ['search=!', [prices]],
    ['search=\\', [code]],
    ["search=' or 1=1 --", []],
    ['search=harbour', []],
    ['publisher=Herald', [code]],
    ['publisher=Her', []],
    ['tags=news', [code, school]],
    ['tags=news,politics', [school]],
    ['tags=news&tags=politics&tags=news', [school]],
    ['tags=news,economy', []],
    ['search=e&tags=news&publisher=Herald', [code]],
    ['search=&publisher=&tags=&page=&limit=', [code, prices, school]],
  ])('%s finds just what matches', async (query, expected) => {
    const answer = await list(query);
    expect(idsOf(ok(answer))).toEqual(expected);
    expect(answer.headers.get('x-total-count')).toBe(String(expected.length));
  });
});

describe('paging', () => {
  test('a page links to its neighbours and keeps the filters', async () => {
    const { body, headers } = await list('search=e&limit=1&page=2');
    expect(idsOf(body)).toEqual([prices]);
    const link = (page, relation) =>
      `</api/approvedArticles?search=e&limit=1&page=${page}>; rel="${relation}"`;
    expect(headers.get('link').split(', ')).toEqual([
      link(1, 'first'),
      link(1, 'prev'),
      link(3, 'next'),
      link(3, 'last'),
    ]);
  });

  test('a list has 24 items unless asked otherwise, and a page past its end is empty', async () => {
    const ids = await atOnce(25, () => site.publish({ articleTags: ['art'] }));
    const pages = [];
    for (const page of [1, 2, 3]) pages.push(idsOf(ok(await list({ tags: 'art', page }))));
    expect(pages.map(({ length }) => length)).toEqual([24, 1, 0]);
    expect(pages.flat().sort()).toEqual(ids.sort());
    expect(ok(await site.admin.get('/articles?page=10&limit=3'))).toMatchObject({
      articles: [{ _id: school }],
      currentPage: 10,
      totalPages: 10,
    });
  });
});

describe('teasers', () => {
  async function teaserOf(articleDescription, isPremium) {
    await site.publish({ articleDescription, isPremium });
    return ok(await list('limit=1'))[0].articleDescription;
  }

  test('a list carries at most 200 characters of a text', async () => {
    expect(await teaserOf('x'.repeat(200))).toBe('x'.repeat(200));
    expect(await teaserOf('x'.repeat(201))).toBe('x'.repeat(200));
  });

  test('a list carries at most half of a premium text', async () => {
    expect(await teaserOf('x'.repeat(101), true)).toBe('x'.repeat(50));
  });

  test('subheadings and captions stay out of a teaser, unless they are all that there is', async () => {
    const teaserOfBody = async (articleBody) => {
      await site.publish({ articleBody });
      return ok(await list('limit=1'))[0].articleDescription;
    };
    const figure = '<figure><img src="https://example.com/a.jpg"><figcaption>The quay</figcaption></figure>';
    expect(await teaserOfBody(`${figure}<p>One.</p><h2>What <em>next</em></h2><p>Two.</p>`)).toBe(
      'One.\n\nTwo.',
    );
    expect(await teaserOfBody(figure)).toBe('The quay');
  });

  test('a cut falls between graphemes', async () => {
    const family = '👩‍👩‍👧‍👦';
    expect(await teaserOf(family.repeat(40))).toBe(family.repeat(28));
    expect(await teaserOf(family.repeat(3), true)).toBe(family);
  });
});

describe('selections', () => {
  test('the two articles featured last lead, else the newest', async () => {
    const leads = async () => idsOf(ok(await visitor.get('/featuredArticles')));
    const newest = idsOf(ok(await list('limit=2')));
    expect(await leads()).toEqual(newest);
    for (const id of [prices, code, school]) ok(await site.admin.put(`/featuredArticles/${id}`));
    expect(await leads()).toEqual([school, code]);
    ok(await site.admin.delete(`/featuredArticles/${school}`));
    expect(await leads()).toEqual([code, newest[0]]);
  });

  test('related articles share the most tags, and leave out the article itself', async () => {
    const id = await site.publish({ articleTags: ['news', 'politics'] });
    const related = idsOf(ok(await visitor.get(`/approvedArticles/${id}/related`)));
    expect(related).toHaveLength(6);
    expect(related[0]).toBe(school);
    expect(related).not.toContain(id);
  });

  test('trending is the six most viewed of the last 7 days, filled up by total views', async () => {
    const own = await siteForTest();
    const [classic, faded, hot, warm] = await atOnce(8, () => own.publish());
    async function view(id, times) {
      await atOnce(times, () => own.visitor().patch(`/approvedArticles/${id}/view`));
      await own.catchUp();
    }
    await view(classic, 9);
    await view(faded, 5);
    own.clock.advance(2 * day);
    await view(hot, 3);
    own.clock.advance(5 * day);
    await view(warm, 1);
    const trending = ok(await own.visitor().get('/trendingArticles'));
    expect(idsOf(trending).slice(0, 4)).toEqual([hot, warm, classic, faded]);
    expect(trending.map(({ views }) => views)).toEqual([3, 1, 9, 5, 0, 0]);
  });
});

describe('views', () => {
  const view = (id, agent = 'Mozilla/5.0') =>
    visitor.patch(`/approvedArticles/${id}/view`, undefined, { 'user-agent': agent });
  const viewsOf = async (id) => ok(await visitor.get(`/approvedArticles/${id}`)).views;

  test('each opening counts once, and a shutdown loses none', async () => {
    await atOnce(30, () => view(school));
    await site.restart();
    expect(await viewsOf(school)).toBe(30);
  });

  test('crawlers do not count, and a phone made by Cubot does', async () => {
    for (const agent of [
      'Mozilla/5.0 (compatible; Googlebot/2.1)',
      'bingbot/2.0',
      'Baiduspider',
      'Android 13; CUBOT P80',
    ]) {
      ok(await view(prices, agent));
    }
    await site.catchUp();
    expect(await viewsOf(prices)).toBe(1);
  });

  test("deleting an article does not lose another's unwritten views", async () => {
    const doomed = await site.publish();
    await Promise.all([view(doomed), view(code)]);
    ok(await site.admin.delete(`/articles/${doomed}`));
    await site.restart();
    expect(await viewsOf(code)).toBe(1);
  });
});
