type Fields = Record<string, unknown>;

/** Whether two entries of a list are one thing, however it was edited. */
export type IsSameEntry = (one: Fields, other: Fields) => boolean;

/** A field that both have changed, named by its path in the form. */
export interface Clash {
  name: string;
  theirs: unknown;
}

/** Takes their changes into my form. Where both changed one field, mine stays and the clash is listed. */
export function mergeEdits<Values>(
  versions: { opened: unknown; mine: Values; theirs: Values },
  isSameEntry: IsSameEntry = isEqual,
): { merged: Values; clashes: Clash[] } {
  const clashes: Clash[] = [];

  function merge(opened: unknown, mine: unknown, theirs: unknown, path: string[]): unknown {
    if (isEqual(mine, opened) || isEqual(mine, theirs)) return theirs;
    if (isEqual(theirs, opened)) return mine;
    if (isList(opened) && isList(mine) && isList(theirs)) return mergeLists(opened, mine, theirs, path);
    if (hasFields(opened) && hasFields(mine) && hasFields(theirs)) {
      const names = Object.keys({ ...mine, ...theirs });
      return Object.fromEntries(
        names.map((name) => [name, merge(opened[name], mine[name], theirs[name], [...path, name])]),
      );
    }
    clashes.push({ name: path.join('.'), theirs });
    return mine;
  }

  function mergeLists(opened: Fields[], mine: Fields[], theirs: Fields[], path: string[]): unknown[] {
    const twinIn = (list: Fields[], entry: Fields): Fields | undefined =>
      list.find((other) => isSameEntry(entry, other));
    const added = theirs.filter((entry) => !twinIn(opened, entry));
    // An entry that they removed stays only if I have worked on it.
    const kept = mine.filter((entry) => twinIn(theirs, entry) ?? !isEqual(entry, twinIn(opened, entry)));
    // Their order counts, unless I have moved something too.
    const shared = kept.filter((entry) => twinIn(opened, entry) && twinIn(theirs, entry));
    const orderedAs = (list: Fields[]): Fields[] => {
      const placeOf = (entry: Fields): number => list.findIndex((other) => isSameEntry(entry, other));
      return shared.toSorted((one, other) => placeOf(one) - placeOf(other));
    };
    const order = isEqual(shared, orderedAs(opened)) ? orderedAs(theirs) : shared;
    const ordered = kept.map((entry) => order[shared.indexOf(entry)] ?? entry);
    const merged = ordered.map((entry, index) =>
      merge(twinIn(opened, entry) ?? {}, entry, twinIn(theirs, entry) ?? entry, [...path, String(index)]),
    );
    return [...merged, ...added.filter((entry) => !twinIn(mine, entry))];
  }

  return { merged: merge(versions.opened, versions.mine, versions.theirs, []) as Values, clashes };
}

export function isEqual(one: unknown, other: unknown): boolean {
  if (isList(one) && isList(other))
    return one.length === other.length && one.every((entry, index) => isEqual(entry, other[index]));
  if (hasFields(one) && hasFields(other))
    return Object.keys({ ...one, ...other }).every((name) => isEqual(one[name], other[name]));
  return one === other;
}

/** The form changes its values in place. Unlike `structuredClone`, this leaves a chosen file itself. */
export function copyOf(value: unknown): unknown {
  if (isList(value)) return value.map(copyOf);
  if (!hasFields(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, field]) => [name, copyOf(field)]));
}

function isList(value: unknown): value is Fields[] {
  return Array.isArray(value);
}

/** A chosen file has none. */
function hasFields(value: unknown): value is Fields {
  return value instanceof Object && value.constructor === Object;
}
