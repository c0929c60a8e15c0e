import { diffArrays } from 'diff';

/** Something that is compared by its key alone. */
export interface Keyed {
  key: string;
}

/** The items from `from` up to `to` give way to `items`. */
export interface Hunk<Item> {
  from: number;
  to: number;
  items: Item[];
}

// Comparing costs the square of the number of edits. Past this many, all counts as rewritten.
const mostEdits = 1500;

export function hunksBetween<Item extends Keyed>(before: Keyed[], after: Item[]): Hunk<Item>[] {
  const changes = diffArrays(keysOf(before), keysOf(after), { maxEditLength: mostEdits });
  if (!changes) return [{ from: 0, to: before.length, items: after }];
  const hunks: Hunk<Item>[] = [];
  let [passed, taken] = [0, 0];
  for (const { added, removed, count } of changes) {
    if (added || removed) {
      const last = hunks.at(-1);
      const hunk = last?.to === passed ? last : { from: passed, to: passed, items: [] };
      if (hunk !== last) hunks.push(hunk);
      if (added) hunk.items = after.slice(taken, taken + count);
      else hunk.to += count;
    }
    if (!added) passed += count;
    if (!removed) taken += count;
  }
  return hunks;
}

export function areAlike(one: Keyed[], other: Keyed[]): boolean {
  return one.length === other.length && one.every(({ key }, index) => key === other[index]?.key);
}

function keysOf(items: Keyed[]): string[] {
  return items.map(({ key }) => key);
}
