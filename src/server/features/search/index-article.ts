import { articleFor } from '#server/features/articles/article-door.ts';
import { type WholeRow, wholeRows } from '#server/features/articles/article-rows.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { visitor } from '#server/platform/http/viewer.ts';
import { type Entry, termStore } from './term-store.ts';
import { facet, firstKeyAt, keysInSecond, termsIn, type Zone, zones } from './terms.ts';
import { bigramsOf, foldedWords } from './words.ts';

const often = 3;
const summaryWords = 35;
/** No query holds this term, so no phrase runs from one part into the next. */
const gap = '0';

/** Brings the index into line with an article. Called in the transaction that changed it, after the change. */
export async function indexArticle(tx: Database, articleId: string): Promise<void> {
  const store = termStore(tx);
  const earlier = await tx
    .deleteFrom('searchEntries')
    .where('articleId', '=', articleId)
    .returning('key')
    .executeTakeFirst();
  if (earlier) await store.remove(earlier.key);

  const row = await wholeRows(tx, 'shownVersion')
    .where('articles.id', '=', articleId)
    .where('status', '=', 'approved')
    .executeTakeFirst();
  if (row) await store.add(await claimKey(tx, row), entryOf(row));
}

async function claimKey(tx: Database, { id, postedAt }: WholeRow): Promise<number> {
  const first = firstKeyAt(postedAt);
  const last = await tx
    .selectFrom('searchEntries')
    .select('key')
    .where('key', '<', first + keysInSecond)
    .orderBy('key', 'desc')
    .limit(1)
    .executeTakeFirst();
  for (let key = Math.max(first, (last?.key ?? -Infinity) + 1); ; key++) {
    const { numInsertedOrUpdatedRows } = await tx
      .insertInto('searchEntries')
      .values({ key, articleId: id })
      .onConflict((conflict) => conflict.column('key').doNothing())
      .executeTakeFirst();
    if (numInsertedOrUpdatedRows) return key;
  }
}

function entryOf(row: WholeRow): Entry {
  const open = articleFor(row, visitor);
  const title = foldedWords(open.articleTitle);
  const standfirst = foldedWords(open.standfirst);
  const text = foldedWords(open.articleDescription);
  const parts = [
    zoneEntry(zones.title, [title]),
    zoneEntry(zones.summary, [title, standfirst, text.slice(0, summaryWords)]),
    zoneEntry(zones.open, [title, standfirst, text], zones.oftenInOpen),
  ];
  if (open.locked) {
    const whole = articleFor(row, { audience: 'passHolder' }).articleDescription;
    parts.push(zoneEntry(zones.locked, [title, standfirst, foldedWords(whole)], zones.oftenInLocked));
  }
  return {
    sequence: parts.flatMap(({ sequence }) => sequence),
    loose: [
      ...parts.flatMap(({ loose }) => loose),
      ...termsIn(zones.titlePrefix, [...new Set([...title.flatMap(prefixesOf), ...bigramsOf(title)])]),
      ...open.articleTags.map((tag) => facet('tag', tag)),
      facet('publisher', open.publisherId),
      facet('author', open.authorId ?? ''),
    ],
  };
}

function zoneEntry(zone: Zone, parts: string[][], oftenZone?: Zone): Entry {
  const bigrams = parts.flatMap(bigramsOf);
  return {
    sequence: parts.flatMap((words) => [...termsIn(zone, words), gap]),
    loose: [
      ...termsIn(zone, [...new Set(bigrams)]),
      ...(oftenZone ? termsIn(oftenZone, frequentAmong([...parts, bigrams])) : []),
    ],
  };
}

function frequentAmong(parts: string[][]): string[] {
  const counts = new Map<string, number>();
  for (const words of parts) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].filter(([, count]) => count >= often).map(([word]) => word);
}

function prefixesOf(word: string): string[] {
  return Array.from(word).map((_, index, letters) => letters.slice(0, index + 1).join(''));
}
