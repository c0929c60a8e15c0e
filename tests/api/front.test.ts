import { expect, test } from 'vitest';
import { storyForms } from '#contract/front/forms.ts';
import { ok } from '../support/client.ts';
import { expectFieldError, expectProblem, idsOf, siteForTest, statusesOf } from '../support/fixtures.ts';
import { drawPicture, password } from '../support/newsroom.ts';

const hour = 3_600_000;
const stories = (fields = {}) => ({ kind: 'stories', ...fields });
const filled = (from, count, value = '') => stories({ fill: { from, value }, count });
const note = (id, text = '') => ({ kind: 'text', id, title: `Note ${id}`, text });
const textsOf = (blocks) => blocks.map(({ id, text }) => id + text);

async function paper(count = 0) {
  const site = await siteForTest();
  const { admin } = site;
  const ids = [];
  for (let number = 1; number <= count; number++)
    ids.unshift(await site.publish({ articleTitle: `Report ${number}.` }));
  return {
    site,
    admin,
    /** Newest first. */
    ids,
    put: async (blocks, query = '') => ok(await admin.put(`/front${query}`, { blocks })),
    draft: async (blocks, base, editor = admin) => ok(await editor.put('/front/draft', { blocks, base })),
    page: async (path = '/') => ok(await site.visitor().page(path)),
    places: async (query = '') =>
      ok(await site.visitor().get(`/front/page${query}`)).blocks.map((block) =>
        idsOf([...block.stories, ...block.beside]),
      ),
    inHours: (hours) => new Date(site.clock.now().getTime() + hours * hour).toISOString(),
    async wait(ms) {
      site.clock.advance(ms);
      await site.catchUp();
    },
  };
}

test('a script’s blocks are public at once, in its order and words, and the original can be brought back', async () => {
  const { site, admin, ids, put, page } = await paper(3);
  const original = ok(await site.visitor().get('/front')).blocks;
  expect(original.map(({ kind }) => kind).join()).toBe(
    'hero,trending,latest,sponsor,publishers,plans,insights,feedback,faq',
  );
  expect(await page()).toContain('Happy Readers');
  expect((await put(original)).modifiedCount).toBe(0);

  await put([
    { kind: 'faq', title: 'Ask us', questions: [{ question: 'Who pays?', answer: 'You <b>do</b>.' }] },
    stories({ title: 'Our pick', articleIds: [ids[2], ids[0]] }),
    { kind: 'insights', isHidden: true },
  ]);
  const html = await page();
  expect(html).toMatch(/Ask us.*Who pays\?.*You &lt;b&gt;do.*Our pick.*Report 1\..*Report 3\./s);
  expect(html).not.toMatch(/Report 2\.|Happy Readers|Premium Users|Do I need an account/);
  expect(ok(await site.visitor().get('/site')).hasPlansOnFront).toBe(false);

  const [, first] = ok(await admin.get('/front/history'));
  expect(ok(await admin.put(`/front/history/${first._id}/draft`)).blocks).toEqual(original);
  expect(await page()).not.toContain('Happy Readers');
  ok(await admin.put('/front/publication'));
  expect(await page()).toContain('Happy Readers');
});

test('bad blocks are refused with their cause', async () => {
  const { admin } = await paper();
  for (const [blocks, cause, query = ''] of [
    [[{ kind: 'weather' }], /kind must be one of stories, hero/],
    [[{ kind: 'faq' }, { kind: 'faq' }], /only one block of the kind “faq”/],
    [[note('a'), note('a')], /Two blocks have the id “a”/],
    [[stories({ articleIds: ['nothing'] })], /no article with the id “nothing”/],
    [[filled('author', 2, 'nobody')], /no publisher or author/],
    [[{ kind: 'appeal', link: 'javascript:alert(1)' }], /Link must be/],
    [[{ kind: 'banner', link: '/\\other.example' }], /Link must be/],
    [Array.from({ length: 41 }, () => stories()), /at most 40 blocks/],
    [[{ kind: 'banner' }], /Only the front page/, '?section=news'],
  ])
    expectFieldError(await admin.put(`/front${query}`, { blocks }), 'blocks', cause);
  expectProblem(await admin.put('/front?section=none', { blocks: [] }), 404, /no such tag/);
  expectProblem(await admin.put('/front', { blocks: [], seenVersion: 'old' }), 409);
});

test('automatic places come from their source, and repeat nothing that is above or chosen', async () => {
  const { site, admin, ids, put, places } = await paper(5);
  const author = await site.member();
  const theirs = await site.publish({ author });
  const sport = await site.publish({ articleTags: ['sports'] });
  ok(await site.visitor().patch(`/approvedArticles/${ids[4]}/view`));
  ok(await admin.put(`/featuredArticles/${ids[3]}`));
  await site.catchUp();
  await put([
    filled('featured', 1),
    filled('mostRead', 1),
    filled('tag', 3, 'sports'),
    filled('author', 3, author.id),
    filled('publisher', 1, site.publisherId),
    { ...filled('newest', 9), articleIds: [ids[0]] },
    { kind: 'trending' },
  ]);
  expect(await places()).toEqual([[ids[3]], [ids[4]], [sport], [theirs], [ids[1]], [ids[0], ids[2]], []]);
});

test('a picture strip prefers stories with a picture', async () => {
  const { site, ids, put, places } = await paper(1);
  await site.publish({ articleImage: undefined });
  await put([{ ...filled('newest', 1), form: 'pictures' }]);
  expect(await places()).toEqual([ids]);
});

test('a story leaves its place at once and a scheduled one takes it on time, and nothing of either shows meanwhile', async () => {
  const { site, admin, ids, put, page, places, inHours, wait } = await paper(1);
  const body = `<p>${'Open words. '.repeat(60)}</p><p>SECRET ending</p>`;
  const locked = await site.publish({ isPremium: true, articleBody: body });
  const gone = await site.publish({ articleTitle: 'SECRET gone' });
  const coming = await site.submit(admin, { articleTitle: 'SECRET coming' });
  ok(await admin.patch(`/approveArticles/${coming}`, { publishAt: inHours(1) }));
  await put([
    { kind: 'banner', articleId: gone },
    stories({
      articleIds: [coming, gone, locked, ids[0]],
      choices: [gone, coming].map((articleId) => ({ articleId, headline: 'SECRET own headline' })),
    }),
  ]);
  expect(await page('/allCorrections')).toContain('SECRET gone');
  expect(await page()).toContain('SECRET own headline');
  ok(await admin.patch(`/unpublishArticles/${gone}`));

  const [{ _id }] = ok(await admin.get('/front/history'));
  for (const path of ['/', '/allCorrections', '/api/front', '/api/front/page', '/api/site'])
    expect((await site.visitor().fetch('GET', path)).text, path).not.toMatch(
      new RegExp(`SECRET|${gone}|${coming}`),
    );
  for (const path of ['/frontPreview', `/frontPreview?id=${_id}`])
    expect(ok(await admin.page(path))).not.toContain('SECRET');

  await wait(hour);
  ok(await admin.delete(`/myArticles/${ids[0]}`));
  expect(await places()).toEqual([[coming, locked]]);
});

test('a choice has its own headline and picture until it lapses, and the banner is on every page until it does', async () => {
  const { site, admin, ids, put, page, wait } = await paper(2);
  const picture = ok(await admin.upload(await drawPicture().png().toBuffer())).data.display_url;
  const after = (ms) => new Date(site.clock.now().getTime() + ms).toISOString();
  await put([
    { kind: 'banner', text: 'Bridge closed', link: '/allArticles', until: after(hour) },
    stories({
      form: 'lead',
      fill: { from: 'newest' },
      articleIds: [ids[1]],
      choices: [{ articleId: ids[1], headline: 'Short and loud', picture, until: after(2 * hour) }],
    }),
  ]);
  // Each page is cached just before the lapse, so only a clear can change it in time.
  await wait(hour - 20_000);
  for (const path of ['/', '/signIn', '/tags/news']) expect(await page(path)).toContain('Bridge closed');
  expect(await page('/tags/news')).not.toContain('Short and loud');
  await wait(20_000);
  expect(await page('/signIn')).not.toContain('Bridge closed');
  await wait(hour - 20_000);
  expect(await page()).toMatch(new RegExp(`Short and loud.*${picture}`, 's'));
  await wait(20_000);
  expect(await page()).toContain('Report 2.');
  expect(await page()).not.toContain('Short and loud');
});

test('a draft is seen only in its preview, which is the page that it becomes at its time', async () => {
  const { site, admin, page, draft, inHours, wait } = await paper(3);
  const blocks = [{ kind: 'banner', text: 'Polls open' }, filled('newest', 3), note('a', 'Vote today')];
  await draft(blocks);
  const preview = await admin.page('/frontPreview');
  expect(preview.text).toMatch(/Polls open.*<h1.*data-front-block="a".*Vote today/s);
  expect(preview.headers.get('cache-control')).toBe('no-store');
  expect(preview.headers.get('content-security-policy')).toContain("frame-ancestors 'none'");
  expect((await site.visitor().page('/frontPreview')).headers.get('location')).toMatch(/^\/signIn/);
  expect((await (await site.staff('reporter')).page('/frontPreview')).status).toBe(403);

  expectFieldError(await admin.put('/front/publication', { publishAt: inHours(-1) }), 'publishAt');
  ok(await admin.put('/front/publication', { publishAt: inHours(1) }));
  expect(ok(await admin.delete('/front/publication'))).toMatchObject({ scheduled: null, draft: { blocks } });
  ok(await admin.put('/front/publication', { publishAt: inHours(2) }));
  await draft([note('b')]);
  expect((await admin.put('/front/publication', { publishAt: inHours(3) })).body.code).toBe(
    'already-scheduled',
  );
  await wait(2 * hour - 1000);
  expect(await page()).not.toMatch(/Polls open|Vote today/);
  await wait(1000);
  expect(await page()).toMatch(/Polls open.*Vote today/s);
  expect(ok(await admin.get('/front/desk'))).toMatchObject({ scheduled: null, draft: { isBehind: true } });
});

test('two editors’ changes are merged, and one that clashes is refused and kept', async () => {
  const { site, admin, put, draft } = await paper();
  const other = await site.staff('editor', 'Night Editor');
  const { blocks: base } = await put([note('a'), note('b'), note('c'), note('d')]);
  await draft([note('b'), note('a', '1'), note('x'), note('c')], base);
  const theirs = [note('a'), note('b', '2'), note('c'), note('y'), note('d')];
  const merged = await draft(theirs, base, other);
  expect(merged.wasMerged).toBe(true);
  expect(textsOf(merged.blocks)).toEqual(['b2', 'a1', 'x', 'c', 'y']);
  expect((await draft(theirs, base, other)).version).toBe(merged.version);

  for (const blocks of [
    [note('a', '3'), note('b'), note('c'), note('d')],
    [note('a'), note('b'), note('c'), note('d', 'changed, but removed')],
    [note('b'), note('c'), note('d')],
    [note('c'), note('a'), note('b'), note('d')],
  ]) {
    expectProblem(await other.put('/front/draft', { blocks, base }), 409, /kept in its history/);
    expect(ok(await admin.get('/front/history'))[0]).toMatchObject({
      state: 'setAside',
      editorName: 'Night Editor',
      blocks,
    });
  }
  expectProblem(await admin.put('/front/publication', { seenVersion: 'before' }), 409, /Someone else/);
  expectProblem(await admin.delete('/front/draft?seenVersion=before'), 409);
  expect(ok(await admin.delete(`/front/draft?seenVersion=${merged.version}`)).draft).toBeNull();
  expect(ok(await admin.get('/front/history')).map(({ blocks }) => blocks)).toContainEqual(merged.blocks);
});

test('of two clashing saves at one moment, one is refused', async () => {
  const { admin, put } = await paper();
  const { blocks: base } = await put([note('a')]);
  const save = (text) => admin.put('/front/draft', { blocks: [note('a', text)], base });
  expect(statusesOf(await Promise.all([save('1'), save('2')]))).toEqual([200, 409]);
});

test('a draft does not undo a later publication unasked', async () => {
  const { admin, put, draft, page } = await paper();
  await draft([note('a')]);
  await put([note('b')]);
  expect((await admin.put('/front/publication')).body.code).toBe('front-changed');
  ok(await admin.put('/front/publication', { overwrite: true }));
  expect(await page()).toContain('Note a');
  expect((await admin.put('/front/publication')).body.code).toBe('no-draft');
});

test('one call makes a story the lead of any front, without publishing the draft or being undone by it', async () => {
  const { admin, ids, put, draft, places, page } = await paper(3);
  const lead = async (id, body) => ok(await admin.put(`/front/stories/${id}`, body));
  expect((await lead(ids[2])).blocks).toMatchObject([{ id: 'hero', place: 1 }]);
  expect((await places())[0]).toEqual([ids[2], ids[0], ids[1]]);

  const { blocks } = await put([{ ...filled('newest', 1), form: 'lead' }, stories({ articleIds: [ids[1]] })]);
  await draft([...blocks, note('a')], blocks);
  expect((await lead(ids[1])).blocks).toMatchObject([{ place: 1 }, { place: null }]);
  expect(await places()).toEqual([[ids[1]], []]);
  expect(await page()).not.toContain('Note a');
  await lead(ids[2], { blockId: 'stories-2' });
  ok(await admin.put('/front/publication'));
  expect(await places()).toEqual([[ids[1]], [ids[2]], []]);
  ok(await admin.delete(`/front/stories/${ids[1]}`));
  expect(await places()).toEqual([[ids[0]], [ids[2]], []]);

  await put([note('a')]);
  await lead(ids[1]);
  expect(await places()).toEqual([[ids[1]], []]);
});

test('a section’s front holds its own stories, with the rest listed below', async () => {
  const { site, admin, ids, put, page, places } = await paper(2);
  await site.publish({ articleTags: ['sports'] });
  const plain = await page('/tags/news');
  await put([{ ...filled('newest', 1), title: 'Top news' }], '?section=news');
  expect(await places('?section=news')).toEqual([[ids[0]]]);
  const headings = [...(await page('/tags/news')).matchAll(/>(Top news|Report \d\.)</g)].map(
    ([, words]) => words,
  );
  expect([...new Set(headings)]).toEqual(['Top news', 'Report 2.', 'Report 1.']);
  expect(headings.filter((words) => words === 'Report 2.')).toHaveLength(1);
  expect(ok(await admin.get('/front/desk')).sections).toEqual(['news']);
  await put([], '?section=news');
  expect(await page('/tags/news')).toBe(plain);
});

test('every form shows each of its stories, and with none leaves no heading behind', async () => {
  const { site, put, page } = await paper();
  await put([filled('newest', 4), { kind: 'plans' }]);
  expect(await page()).toContain('The first edition is on its way');
  const ids = [];
  for (let number = 0; number < 5; number++)
    ids.push(
      await site.publish({
        articleTitle: `Report ${number}.`,
        ...(number % 2 && { articleImage: undefined }),
      }),
    );
  for (const form of storyForms) {
    for (const count of form === 'lead' ? [0, 1] : [0, 1, 2, 5]) {
      await put([stories({ form, title: 'Our pick', articleIds: ids.slice(0, count) })]);
      const html = await page();
      expect(html.match(/>Report \d\.<\/a>/g) ?? [], `${form} of ${count}`).toHaveLength(count);
      expect(html.includes('Our pick')).toBe(count > 0);
    }
  }
});

test('a closed account leaves no id in a front', async () => {
  const { site, admin, put } = await paper();
  const author = await site.member();
  await put([filled('author', 2, author.id)]);
  ok(await author.post('/me/deletion', { password }));
  expect((await admin.get('/front/history')).text).not.toContain(author.id);
});
