import { currentLocale } from './language.ts';

/** An account, a guest, or by the name alone a guest who may be new. Beside an id, the name is only for show. */
export interface Named {
  userId?: string;
  guestId?: string;
  name?: string;
}

/** Within a name too, as in `Ann <ann@example.com>`. */
const addresses = /[^\s@]+@[^\s@]+\.[^\s@]+/g;
const lists = new Map<string, Intl.ListFormat>();

/** Joins names as a byline does: “A, B and C”. */
export function nameList(): Intl.ListFormat {
  const locale = currentLocale('en-GB');
  const list = lists.get(locale) ?? new Intl.ListFormat(locale);
  lists.set(locale, list);
  return list;
}

/** Accounts and guests never share an id. */
export function personIdOf({ userId, guestId }: Named): string | undefined {
  return userId ?? guestId;
}

export function isSamePerson(a: Named, b: Named): boolean {
  return (personIdOf(a) ?? a.name) === (personIdOf(b) ?? b.name);
}

export function isSameBylines(a: Named[], b: Named[]): boolean {
  return a.length === b.length && a.every((named, place) => isSamePerson(named, b[place] ?? {}));
}

/** True of a story that names nobody else than the account that sent it in. */
export function isByOwnerAlone({
  bylines,
  authorId,
}: {
  bylines: Named[];
  authorId?: string | null;
}): boolean {
  return bylines.length === 1 && Boolean(authorId) && bylines[0]?.userId === authorId;
}

/** As a form holds them, where an empty list stands for the owner. */
export function chosenBylines(story: { bylines?: Named[] | null; authorId?: string | null }): Named[] {
  const bylines = story.bylines ?? [];
  return isByOwnerAlone({ ...story, bylines }) ? [] : bylines;
}

/** The accounts that read a story whole whatever its access: its owner, and those whom it names. */
export function writersOf({ bylines, authorId }: { bylines: Named[]; authorId: string | null }): string[] {
  return [...new Set([authorId, ...bylines.map(({ userId }) => userId)])].flatMap((id) => id ?? []);
}

export function holdsAddress(name: string): boolean {
  return name.search(addresses) >= 0;
}

export function withoutAddresses(name: string): string {
  return name.replace(addresses, '').replace(/\s+/g, ' ').trim();
}
