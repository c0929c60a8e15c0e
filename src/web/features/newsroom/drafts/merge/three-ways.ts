import { areAlike, type Hunk, hunksBetween, type Keyed } from '#web/features/base/markup/hunks.ts';

/** One thing as both began from it, and as each has it now. */
export interface ThreeWays<Value> {
  base: Value;
  mine: Value;
  theirs: Value;
}

/** Items that need no decision, or a place that both have changed, each in their own way. */
export type Stretch<Item> = { settled: Item[] } | ThreeWays<Item[]>;

type Change<Item> = Hunk<Item> & { side: 'mine' | 'theirs' };

interface Place<Item> {
  from: number;
  to: number;
  changes: Change<Item>[];
}

export function mapThreeWays<Value, Result>(
  { base, mine, theirs }: ThreeWays<Value>,
  convert: (value: Value) => Result,
): ThreeWays<Result> {
  return { base: convert(base), mine: convert(mine), theirs: convert(theirs) };
}

/** Whatever either side has added is in some stretch. */
export function stretchesOf<Item extends Keyed>(lists: ThreeWays<Item[]>): Stretch<Item>[] {
  const stretches: Stretch<Item>[] = [];
  let passed = 0;
  for (const place of changedPlaces(lists)) {
    const base = lists.base.slice(place.from, place.to);
    const [mine, theirs] = [sideOf(lists.base, place, 'mine'), sideOf(lists.base, place, 'theirs')];
    stretches.push({ settled: lists.base.slice(passed, place.from) });
    if (areAlike(mine, base)) stretches.push({ settled: theirs });
    else if (areAlike(theirs, base) || areAlike(theirs, mine)) stretches.push({ settled: mine });
    else stretches.push({ base, mine, theirs });
    passed = place.to;
  }
  return [...stretches, { settled: lists.base.slice(passed) }];
}

/** Changes share a place when they overlap, or add something at the same point. */
function changedPlaces<Item extends Keyed>(lists: ThreeWays<Item[]>): Place<Item>[] {
  const changes = (['mine', 'theirs'] as const)
    .flatMap((side) => hunksBetween(lists.base, lists[side]).map((hunk) => ({ ...hunk, side })))
    .sort((a, b) => a.from - b.from || a.to - b.to);
  const places: Place<Item>[] = [];
  for (const change of changes) {
    const last = places.at(-1);
    if (last && (change.from < last.to || change.to === last.from)) {
      last.to = Math.max(last.to, change.to);
      last.changes.push(change);
    } else places.push({ from: change.from, to: change.to, changes: [change] });
  }
  return places;
}

function sideOf<Item>(base: Item[], place: Place<Item>, side: Change<Item>['side']): Item[] {
  const parts: Item[][] = [];
  let passed = place.from;
  for (const { from, to, items } of place.changes.filter((change) => change.side === side)) {
    parts.push(base.slice(passed, from), items);
    passed = to;
  }
  return [...parts, base.slice(passed, place.to)].flat();
}
