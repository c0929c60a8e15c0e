import { limits } from '#contract/limits.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { readsPremium, type Viewer } from '#server/platform/http/viewer.ts';
import type { Query } from './query.ts';
import { type Lookup, type TermStore, termStore } from './term-store.ts';
import { facet, termsIn, type Zone, zones } from './terms.ts';

/** The filters of a search. */
export type Scope = Omit<Lookup, 'phrases'>;

/** A phrase is looked for in the newest 5,000 articles that hold all its words. A common one needs only the first step. */
const phraseSteps = [1000, 4000];

/**
 * Keys, best first: matches in the title, then in the summary, then often in the text, then anywhere;
 * and newest first within each. No score needs every match to be read, so common words cost little.
 */
export async function rankedKeys(
  db: Database,
  { words, clues, phrases }: Query,
  scope: Scope,
  viewer: Viewer,
): Promise<number[]> {
  const store = termStore(db);
  const within = (zone: Zone, extra: string[][] = []): Lookup => ({
    ...scope,
    terms: [...inZone(zone, clues), ...extra, ...scope.terms],
    phrases: inZone(zone, phrases),
  });
  const texts = [
    { anywhere: within(zones.open), often: within(zones.open, inZone(zones.oftenInOpen, words)) },
  ];
  for (const facets of termsOfLockedTextFor(viewer)) {
    const pass = facets.map((term) => [term]);
    texts.push({
      anywhere: within(zones.locked, pass),
      often: within(zones.locked, [...pass, ...inZone(zones.oftenInLocked, words)]),
    });
  }

  const ranked = new Set(await newestKeys(store, within(zones.title)));
  const hasRoom = (): boolean => ranked.size < limits.searchResults;
  const append = (keys: number[]): void => keys.sort((a, b) => b - a).forEach((key) => ranked.add(key));
  if (hasRoom()) append(await newestKeys(store, within(zones.summary)));
  if (hasRoom()) {
    const matches = await Promise.all(
      texts.map(({ anywhere, often }) => matchesInText(store, anywhere, often)),
    );
    append(matches.flatMap(({ often }) => often));
    append(matches.flatMap(({ anywhere }) => anywhere));
  }
  return [...ranked].slice(0, limits.searchResults);
}

/** With no words to rank by, the newest come first. */
export async function keysIn(db: Database, scope: Scope): Promise<number[]> {
  if (scope.terms.length > 0) return newestKeys(termStore(db), { ...scope, phrases: [] });
  const rows = await db
    .selectFrom('searchEntries')
    .select('key')
    .where('key', '>=', scope.fromKey)
    .where('key', '<', scope.beforeKey)
    .orderBy('key', 'desc')
    .limit(limits.searchResults)
    .execute();
  return rows.map(({ key }) => key);
}

/** Each list once, since a query may repeat a word a hundred times. */
function inZone(zone: Zone, lists: string[][]): string[][] {
  return [...new Map(lists.map((list) => [list.join(' '), termsIn(zone, list)])).values()];
}

async function matchesInText(
  store: TermStore,
  anywhere: Lookup,
  often: Lookup,
): Promise<Record<'anywhere' | 'often', number[]>> {
  const keys = await newestKeys(store, anywhere);
  const oldest = keys.at(-1);
  if (oldest === undefined) return { anywhere: [], often: [] };
  if (keys.length === limits.searchResults) return { anywhere: keys, often: await newestKeys(store, often) };
  // These are all that there are, so no phrase needs to be looked for again.
  const horizon = phraseSteps.reduce((sum, step) => sum + step);
  const { rows } = await store.find({ ...often, phrases: [], fromKey: oldest }, horizon);
  const frequent = new Set(rows.map(({ key }) => key));
  return { anywhere: keys, often: keys.filter((key) => frequent.has(key)) };
}

/** Each list narrows locked texts to some that the viewer may read. */
function termsOfLockedTextFor({ audience, account }: Viewer): string[][] {
  if (readsPremium({ audience })) return [[]];
  if (audience === 'visitor') return [];
  return [[facet('access', 'registered')], ...(account ? [[facet('author', account.id)]] : [])];
}

async function newestKeys(store: TermStore, lookup: Lookup): Promise<number[]> {
  const keys: number[] = [];
  let { beforeKey } = lookup;
  for (const step of phraseSteps) {
    const holders = { ...lookup, phrases: [], beforeKey };
    const edge = lookup.phrases.length > 0 ? (await store.find(holders, 1, step - 1)).rows[0] : undefined;
    const fromKey = edge?.key ?? lookup.fromKey;
    const { rows } = await store.find({ ...lookup, fromKey, beforeKey }, limits.searchResults - keys.length);
    keys.push(...rows.map(({ key }) => key));
    if (!edge || keys.length === limits.searchResults) break;
    beforeKey = edge.key;
  }
  return keys;
}
