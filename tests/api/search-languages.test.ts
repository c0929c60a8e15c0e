import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { termStore } from '#server/features/newsroom/search/term-store.ts';
import { ok } from '../support/client.ts';
import { newsroomForFile, siteForTest } from '../support/fixtures.ts';

const site = await newsroomForFile();
const search = async (q, paper = site) =>
  ok(await paper.visitor().get(`/search?${new URLSearchParams({ q })}`));
const found = async (...asked) => (await search(...asked)).map(({ _id }) => _id);
const marked = (pieces) => pieces.map(({ text, isMatch }) => (isMatch ? `[${text}]` : text)).join('');

test.each([
  ['en', '[Ferries] stopped [running] in the news', ['ferry runs', "ferry's run"], ['"ferry"', 'new ferry']],
  [
    'es',
    '[Votaron] en las [elecciones] los [jueces]',
    ['votar elección juez', 'votó eleccion JUECES'],
    ['electo'],
  ],
  [
    'fr',
    'Les [élues] des [écoles] lisent les [journaux]',
    ["élu l'école journal", 'elus l’ecole journal'],
    ['écolo'],
  ],
  [
    'de',
    '[Häuser] und [Straßen] in [München]',
    ['Haus Strasse Muenchen', 'haeuser straße munchen'],
    ['Hase'],
  ],
  ['pt-BR', 'As [eleições] nos [jornais]', ['eleição jornal', 'eleicao jornais'], ['jornada']],
  [
    'it',
    'Gli [amici] dell’[isola] hanno [votato]',
    ["amico sull'isola votare", 'amici isole voto'],
    ['amaca'],
  ],
  ['ja', '[東京]都で[ガス]漏れ、[３]人けが', ['東京 ｶﾞｽ 3'], ['京都府']],
  [
    'ar',
    '[وبالمدرسة] قال [المعلمون] [لوزير] عام [٢٠٢٦]',
    ['مدرسة معلم وزير 2026', 'المدرسه معلمين الوزير ۲۰۲۶'],
    ['زيارة'],
  ],
  ['ko', '[서울]에서 [정부]는 발표했다', ['서울 정부'], ['서정']],
  [
    'he',
    '[והתלמידים] כתבו [לממשלה] [בִּירוּשָׁלַיִם] שלום',
    ['תלמיד הממשלה ירושלים', 'תלמידה ממשלת לירושלים'],
    ['כלום'],
  ],
  ['fa', '[کتاب\u200Cهای] [کرمان] و [درختها]', ['کتابها كرمان درخت', 'كتاب کرمان درختهای'], ['کرم']],
])('a story in %s is found by that language’s rules', async (language, excerpt, hits, misses) => {
  await site.publish({ language, articleDescription: excerpt.replace(/[[\]]/g, '') });
  for (const q of hits)
    expect(
      (await search(q)).map((result) => marked(result.excerpt)),
      q,
    ).toEqual([excerpt]);
  for (const q of misses) expect(await found(q), q).toEqual([]);
});

test('one language’s stems do not meet another’s words', async () => {
  const moth = await site.publish({ articleDescription: 'A moth sat on the car' });
  await site.publish({ language: 'de', articleDescription: 'Guten Morgen' });
  await site.publish({ language: 'es', articleDescription: 'Buenos días' });
  expect([await found('mother'), await found('cara'), await found('moths')]).toEqual([[], [], [moth]]);
});

test('short words make a phrase only side by side', async () => {
  const apart = await site.publish({ articleDescription: 'An ox is up; my ox ran, and we fed an elk' });
  const together = await site.publish({ articleDescription: 'My ox is here' });
  expect(await found('"my ox"')).toEqual([together, apart]);
  expect(await found('"my ox is"')).toEqual([together]);
  expect([await found('"ox my"'), await found('"ox is here"')]).toEqual([[], [together]]);
});

test('a site that declares its language has its archive indexed by those rules', async () => {
  const paper = await siteForTest();
  const id = await paper.publish({ articleDescription: 'Los jueces' });
  expect(await found('juez', paper)).toEqual([]);
  ok(await paper.admin.patch('/site/settings', { language: 'es' }));
  expect(await found('jueces', paper)).toEqual([id]);
  await paper.catchUp();
  expect(await found('juez', paper)).toEqual([id]);
});

test('an entry from before the upgrade answers until it is made anew', async () => {
  const paper = await siteForTest();
  const { db } = paper.platform;
  const older = await paper.publish({ articleDescription: 'Two of the boats' });
  const { key } = await db
    .updateTable('searchEntries')
    .set({ language: '' })
    .returning('key')
    .executeTakeFirst();
  const words = ['otwo', 'oof', 'othe', 'oboats'];
  await termStore(db).remove([key]);
  await termStore(db).add([{ key, sequence: words.join(' '), loose: words }]);
  const newer = await paper.publish({ articleDescription: 'One of the boats' });
  for (const q of ['boats', '"of the"']) expect(await found(q, paper), q).toEqual([newer, older]);
  expect(await found('boat', paper)).toEqual([newer]);

  await sql`drop index search_entries_by_language`.execute(db);
  await sql`alter table "searchEntries" drop column language`.execute(db);
  await sql`delete from migrations where name = '0068-search-languages'`.execute(db);
  await paper.restart();
  await paper.catchUp();
  expect((await found('boat', paper)).sort()).toEqual([older, newer].sort());
});
