import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { fold } from '#server/platform/fold.ts';
import { ok } from '../support/client.ts';
import { idsOf, newsroomForFile } from '../support/fixtures.ts';

const site = await newsroomForFile();
const green = await site.publish({ articleTitle: 'Sustainability and the Green Stadium' });
const ferry = await site.publish({ articleTitle: 'Skerrow’s ferry  reaches Łódź' });
const cafe = await site.publish({ articleTitle: "The café of O'Neil, 서울에서" });

const waiting = await site.submit(site.admin, { articleTitle: 'Zoë’s regatta' });

const found = async (typed) =>
  idsOf(ok(await site.visitor().get(`/approvedArticles?search=${encodeURIComponent(typed)}`)));
const atDesk = async (typed) =>
  idsOf(ok(await site.admin.get(`/articles?search=${encodeURIComponent(typed)}`)).articles);

test.each([
  ['green sustainability', [green]],
  ['ility and the gre', [green]],
  ['green   stadium', [green]],
  ['green ferry', []],
  ["Skerrow's", [ferry]],
  ['skerrowʼs', [ferry]],
  ['o’neil', [cafe]],
  ['ferry reaches', [ferry]],
  ['lodz', [ferry]],
  ['CAFE', [cafe]],
  ['stádium', [green]],
  ['서울', [cafe]],
  ['서우', []],
])('readers and the desk who type %j find the titles that hold those words', async (typed, expected) => {
  expect(await found(typed)).toEqual(expected);
  expect(await atDesk(typed)).toEqual(expected);
});

test('the desk finds a waiting article the same way', async () => {
  expect(await atDesk("regatta zoe's")).toEqual([waiting]);
});

test('an upgrade folds and indexes the titles of an earlier release anew', async () => {
  const articleTitle = 'L’école de 부산항';
  const id = await site.publish({ articleTitle });
  const { db } = site.platform;
  await db
    .updateTable('articles')
    .set({ foldedTitle: fold(articleTitle) })
    .where('id', '=', id)
    .execute();
  await sql`delete from "searchTerms"`.execute(db);
  await db.deleteFrom('searchEntries').execute();
  expect(await found('de l’École')).toEqual([id]);

  await sql`delete from migrations where name like '%-index-again'`.execute(db);
  await site.restart();
  await site.catchUp();
  expect(await found("l'ecole")).toEqual([id]);
  expect(idsOf(ok(await site.visitor().get(`/search?q=${encodeURIComponent('부산')}`)))).toEqual([id]);
});

test('an admin finds a reader by their names in any order', async () => {
  const { id } = await site.member('Sample Léa Reader');
  expect(idsOf(ok(await site.admin.get('/users?search=reader léa')))).toEqual([id]);
});
