import { limits } from '#contract/limits.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Viewer } from '#server/platform/http/viewer.ts';
import { type Lookup, termStore } from './term-store.ts';
import { facet, termsAndBigramsIn, termsIn, type Zone, zones } from './terms.ts';

/** The filters of a search. */
export type Scope = Omit<Lookup, 'phrases'>;

/** A phrase is looked for in this many of the newest articles that hold all its words. */
const phraseHorizon = 5000;

/**
 * Keys, best first: matches in the title, then in the summary, then often in the text, then anywhere;
 * and newest first within each. No score needs every match to be read, so common words cost little.
 */
export async function rankedKeys(
  db: Database,
  phrases: string[][],
  scope: Scope,
  viewer: Viewer,
): Promise<number[]> {
  const within = (zone: Zone, extra: string[] = []): Lookup => ({
    ...scope,
    terms: [...new Set([...inZone(zone), ...extra, ...scope.terms])],
    phrases: phrases.filter((words) => words.length > 1).map((words) => termsIn(zone, words)),
  });
  const inZone = (zone: Zone): string[] => phrases.flatMap((words) => termsAndBigramsIn(zone, words));
  const pass = termsOfLockedTextFor(viewer);
  const ranks = [
    [within(zones.title)],
    [within(zones.summary)],
    [
      within(zones.open, inZone(zones.oftenInOpen)),
      pass && within(zones.locked, [...pass, ...inZone(zones.oftenInLocked)]),
    ],
    [within(zones.open), pass && within(zones.locked, pass)],
  ];

  const ranked = new Set<number>();
  for (const lookups of ranks) {
    if (ranked.size >= limits.searchResults) break;
    const keys: number[] = [];
    for (const lookup of lookups) if (lookup) keys.push(...(await newestKeys(db, lookup)));
    for (const key of keys.sort((a, b) => b - a)) ranked.add(key);
  }
  return [...ranked].slice(0, limits.searchResults);
}

/** What narrows locked texts to those that the viewer may read; undefined if there are none. */
function termsOfLockedTextFor({ audience, account }: Viewer): string[] | undefined {
  if (audience === 'passHolder') return [];
  return account && [facet('author', account.id)];
}

async function newestKeys(db: Database, lookup: Lookup): Promise<number[]> {
  const store = termStore(db);
  let { fromKey } = lookup;
  if (lookup.phrases.length > 0) {
    const horizon = await store.find({ ...lookup, phrases: [] }, 1, phraseHorizon - 1);
    fromKey = horizon.rows[0]?.key ?? fromKey;
  }
  const { rows } = await store.find({ ...lookup, fromKey }, limits.searchResults);
  return rows.map(({ key }) => key);
}
