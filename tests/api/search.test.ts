import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { blankCopy } from '#server/features/newsroom/articles/revision.ts';
import { storeArchive } from '#server/features/newsroom/articles/store-archive.ts';
import { inTransaction } from '#server/platform/events.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile } from '../support/fixtures.ts';
import { publisherName, remotePicture } from '../support/newsroom.ts';

const site = await newsroomForFile();
const [author, member, passHolder] = [await site.member(), await site.member(), await site.passHolder()];
const visitor = site.visitor();
const filler = 'Nothing else happened on the quay that day. '.repeat(10);

const ask = (q, filters = {}, reader = visitor) =>
  reader.get(`/search?${new URLSearchParams({ q, ...filters })}`);
const idsIn = (answer) => ok(answer).map(({ _id }) => _id);
const found = async (...asked) => idsIn(await ask(...asked));
const suggested = async (q) => idsIn(await visitor.get(`/search/suggestions?${new URLSearchParams({ q })}`));
const marked = (pieces) => pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');

test('titles rank above summaries, frequent mentions and passing ones, and results are paged', async () => {
  const ranked = [
    await site.publish({ articleTitle: 'The <b>Dredger</b> arrives' }),
    await site.publish({ standfirst: 'A dredger is due' }),
    await site.publish({ articleDescription: `${filler} Dredger, dredger, dredger.` }),
    await site.publish({ articleDescription: `${filler} One dredger left. ${filler}` }),
  ];
  const results = ok(await ask('dredger'));
  expect(results.map(({ _id }) => _id)).toEqual(ranked);
  expect(marked(results[0].titlePieces)).toBe('The <b>[Dredger]</b> arrives');
  expect(marked(results[3].excerpt)).toMatch(/^….* One \[dredger\] left\..*…$/);

  const second = await ask('dredger', { limit: 3, page: 2 });
  expect([idsIn(second), second.headers.get('x-total-count')]).toEqual([[ranked[3]], '4']);
  expect(await suggested('arrives DRED')).toEqual([ranked[0]]);
});

test.each([
  ['L’École de Tromsø', 'ECOLE tromso', 'L’[École] de [Tromsø]', 'eco'],
  ['Die Straße', 'strasse', 'Die [Straße]', 'stras'],
  ['東京都で3月にガス漏れ', '東京 3月 ｶﾞｽ', '[東京]都で[3月]に[ガス]漏れ', '京東'],
  ['北京港口重新开放', '港', '北京[港]口重新开放', '港北'],
  ['افتتاح المَدْرَسَةِ في أسوان', 'مدرسة اسوان', 'افتتاح [المَدْرَسَةِ] في [أسوان]', 'مدارس'],
  ['서울에서 정부는 예산을 발표', '서울 정부', '[서울]에서 [정부]는 예산을 발표', '서정'],
  ['부산항 재개'.normalize('NFD'), '"부산항 재개"', '[부산항 재개]'.normalize('NFD'), '항재'],
  ['ရန်ကုန်မြို့', 'မြို့', 'ရန်ကုန်[မြို့]', 'မန္တလေး'],
  ['کتاب\u200Cهای تازه در کرمان', 'کتابهای كرمان', '[کتاب\u200Cهای] تازه در [کرمان]', 'کتابها'],
  ['باران می\u200Cبارد', 'می بارد', 'باران [می\u200Cبارد]', 'نمیبارد'],
  ['Tides\n\nA gannet dived.\n\nIt rose.', 'gannet', 'Tides · A [gannet] dived. It rose.', 'gann'],
  ['Red herring season', '"red herring"', '[Red herring] season', '"herring red"'],
])('“%s” is found by %s', async (articleDescription, q, excerpt, miss) => {
  await site.publish({ articleDescription });
  expect(ok(await ask(q)).map((result) => marked(result.excerpt))).toEqual([excerpt]);
  expect(await found(miss)).toEqual([]);
});

test('no query fails, and one past the limit is told the limit', async () => {
  const odd = [
    '',
    '"',
    '""',
    '%',
    '_',
    '*',
    "'",
    '\\',
    '\0',
    '-zz',
    'zz:*',
    'NEAR(zz yy)',
    'zz OR',
    '!zz & (',
    '{zz}',
  ];
  for (const q of [
    ...odd,
    '😀',
    '\u0301',
    'z'.repeat(200),
    'z '.repeat(100),
    'ﷺ'.repeat(200),
    '龠'.repeat(200),
  ]) {
    expect([await found(q), await suggested(q)], q).toEqual([[], []]);
  }
  for (const refused of [await ask('z'.repeat(201)), await visitor.page(`/search?q=${'z'.repeat(201)}`)]) {
    expect(refused).toMatchObject({ status: 400, text: expect.stringContaining('200 characters') });
  }
  expect((await ask('z', { from: '2026-02-30' })).status).toBe(400);
  expect(await found('z', { from: '0000-01-01', to: '9999-12-31' })).toEqual([]);
});

test("filters narrow by publisher, tag and the site's own calendar days", async () => {
  ok(await site.admin.post('/publishers', { publisherName: 'Other Desk', publisherImage: remotePicture }));
  const first = await site.publish({ articleTitle: 'Regatta', articleTags: ['sports'] });
  const second = await site.publish({ articleTitle: 'Regatta', publisherName: 'Other Desk' });
  expect(await found('regatta')).toEqual([second, first]);
  expect(await found('regatta', { tag: 'sports' })).toEqual([first]);
  expect(await found('regatta', { publisher: 'other desk' })).toEqual([second]);
  expect(await found('regatta', { publisher: 'Nobody' })).toEqual([]);

  const { postedDate } = ok(await visitor.get(`/approvedArticles/${first}`));
  for (const timeZone of ['Pacific/Kiritimati', 'Pacific/Pago_Pago']) {
    ok(await site.admin.patch('/site/settings', { timeZone }));
    const day = (later) =>
      new Date(Date.parse(postedDate) + later * 86_400_000).toLocaleDateString('sv', { timeZone });
    expect(await found('regatta', { from: day(0), to: day(0) })).toContain(first);
    expect(await found('regatta', { to: day(-1) })).toEqual([]);
    expect(await found('regatta', { from: day(1) })).not.toContain(first);
  }
});

test('a tag, a publisher or a date alone lists its articles, newest first', async () => {
  const filed = { publisherName: 'Filter Desk' };
  ok(await site.admin.post('/publishers', { ...filed, publisherImage: remotePicture }));
  const older = await site.publish({ ...filed, articleTitle: 'Only by its tag', articleTags: ['science'] });
  const newer = await site.publish({ ...filed, isPremium: true, articleDescription: `${filler} Quokka.` });
  expect(await found('', { tag: 'science' })).toEqual([older]);
  const listed = await ask('', { publisher: 'filter desk' });
  expect(idsIn(listed)).toEqual([newer, older]);
  expect(listed.text).not.toContain('Quokka');
  expect(await found('', { from: '2001-01-01', limit: 2 })).toEqual([newer, older]);
  expect(await found('', { to: '1900-01-01' })).toEqual([]);
  expect(ok(await visitor.page('/search?q=&publisher=&tag=science'))).toContain('Only by its tag');
  expect(ok(await visitor.page('/search?publisher=Nobody'))).toContain('Try fewer filters');
});

test('locked text matches, ranks and is quoted only for those who may read it', async () => {
  const premium = { author, isPremium: true };
  const older = await site.publish({
    ...premium,
    articleDescription: `Ledger. ${filler} Ledger ledger okapi.`,
  });
  const newer = await site.publish({ ...premium, articleDescription: `Ledger. ${filler}` });
  for (const reader of [visitor, member]) {
    for (const q of ['okapi', 'ledger okapi', '"ledger ledger"'])
      expect(await found(q, {}, reader)).toEqual([]);
    const answer = await ask('ledger', {}, reader);
    expect(idsIn(answer)).toEqual([newer, older]);
    expect(answer.text).not.toContain('okapi');
  }
  for (const reader of [passHolder, author, site.admin]) {
    expect(ok(await ask('okapi', {}, reader)).map(({ excerpt }) => marked(excerpt))).toEqual([
      expect.stringContaining('[okapi]'),
    ]);
  }
  expect(await suggested('okap')).toEqual([]);
});

test('a premium article that is found by its headline quotes nothing locked', async () => {
  const articleDescription = `${filler} The tapir was a decoy.`;
  const id = await site.publish({ author, isPremium: true, articleTitle: 'Tapir', articleDescription });
  const answer = await ask('tapir');
  expect(idsIn(answer)).toEqual([id]);
  expect(answer.text).not.toContain('decoy');
  expect((await ask('tapir', {}, passHolder)).text).toContain('decoy');
});

test('approval, edits, the premium mark, unpublishing and deletion show at once, on the page too', async () => {
  const id = await site.submit(author, { articleDescription: `${filler} walrus` });
  const isFound = async (q) => {
    const isListed = (await found(q)).includes(id);
    expect(ok(await visitor.page(`/search?q=${q}`)).includes('<mark')).toBe(isListed);
    return isListed;
  };
  const edit = (word) => ({ publisherName, articleDescription: `${filler} ${word}` });
  const steps = [
    [() => site.admin.patch(`/approveArticles/${id}`), ['walrus']],
    [() => author.patch(`/myArticles/${id}`, edit('narwhal')), ['walrus']],
    [() => site.admin.patch(`/approveArticles/${id}`), ['narwhal']],
    [() => site.admin.patch(`/myArticles/${id}`, edit('walrus')), ['walrus']],
    [() => site.admin.patch(`/unpublishArticles/${id}`), []],
    [() => site.admin.patch(`/approveArticles/${id}`), ['walrus']],
    [() => site.admin.patch(`/makePremium/${id}`), []],
    [() => site.admin.patch(`/removePremium/${id}`), ['walrus']],
    [() => author.delete(`/myArticles/${id}`), []],
  ];
  expect(await isFound('walrus')).toBe(false);
  for (const [step, words] of steps) {
    ok(await step());
    for (const word of ['walrus', 'narwhal'])
      expect(await isFound(word), String(step)).toBe(words.includes(word));
  }
});

test('an archive stored in bulk is addressed, listed, locked and found like any other articles', async () => {
  const dates = [
    '1965-03-01',
    '2019-06-01',
    '2019-06-01',
    '2019-06-01',
    '2019-06-01',
    '2020-01-01',
    '2020-06-01',
  ];
  const articles = dates.map((date, index) => ({
    copy: {
      ...blankCopy,
      title: 'Tide table',
      text: `${filler} Neap water.`,
      publisherId: site.publisherId,
      tags: '["travel"]',
    },
    authorId: member.id,
    postedAt: new Date(date),
    isPremium: index === 0,
    slug: index === 6 ? 'june-tides' : undefined,
  }));
  const store = (some) =>
    inTransaction(site.platform.db, (tx) => storeArchive(tx, some, { actorId: null, at: site.clock.now() }));
  const ids = [...(await store(articles.slice(0, 3))), ...(await store(articles.slice(3)))].reverse();

  expect(await found('"neap water"', { tag: 'travel' }, passHolder)).toEqual(ids);
  expect(await found('neap')).toEqual(ids.slice(0, -1));
  expect(await found('neap', { to: '2020-07-01', from: '2019-01-01' })).toEqual(ids.slice(0, -1));
  const paths = ok(await ask('tide table')).map(({ path }) => path);
  expect([paths[0], paths.at(-1), new Set(paths).size]).toEqual([
    '/articles/june-tides',
    '/articles/tide-table',
    7,
  ]);
  expect(ok(await visitor.page('/tags/travel'))).toContain('href="/articles/june-tides"');
  expect(ok(await visitor.page('/articles/june-tides'))).toContain('href="/authors/');
});

test('a phrase is found behind more than a thousand newer articles that only hold its words', async () => {
  const articles = Array.from({ length: 1010 }, (_, index) => ({
    copy: {
      ...blankCopy,
      title: `Log ${index}`,
      text: index % 1000 === 5 ? 'Slack ebb' : 'Ebb slack',
      publisherId: site.publisherId,
    },
    authorId: null,
    postedAt: new Date(Date.UTC(1969, 11, 1, index * 3)),
    isPremium: false,
  }));
  const ids = await inTransaction(site.platform.db, (tx) =>
    storeArchive(tx, articles, { actorId: null, at: site.clock.now() }),
  );
  expect(await found('"slack ebb"')).toEqual([ids[1005], ids[5]]);
  expect(await found('"slack ebb"', { from: '1969-11-01', to: '1969-12-31' })).toEqual([ids[5]]);
});

test('an upgrade indexes the articles that were there before', async () => {
  const id = await site.publish({ articleTitle: 'Antique bollard' });
  for (const table of ['searchTerms', 'searchEntries'])
    await sql`drop table ${sql.id(table)}`.execute(site.platform.db);
  await sql`delete from migrations where name in ('0012-search', '0068-search-languages')`.execute(
    site.platform.db,
  );
  await site.restart();
  await site.catchUp();
  expect(await found('bollard')).toEqual([id]);
});

test('a phrase at the very end of the longest and most varied text is found', async () => {
  const character = (index) => String.fromCodePoint(0x4e00 + (index % 20_000));
  const varied = Array.from({ length: 199_980 }, (_, index) =>
    character(index * (1 + Math.floor(index / 20_000))),
  );
  const id = await site.publish({ articleDescription: `${varied.join('')} final whistle` });
  expect(await found('"final whistle"')).toEqual([id]);
});
