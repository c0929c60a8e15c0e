import type { Selectable } from 'kysely';
import { movedTo, parseOldAddress, spellingsOf } from '#server/features/operations/import/old-addresses.ts';
import type { Database, Tables } from '#server/platform/database/tables.ts';
import type { NewPlace } from '#server/platform/pages/serve-pages.ts';
import { isOwnAddress } from './own-addresses.ts';

export type RedirectRow = Selectable<Tables['redirects']>;

/** Where an address that has no page leads: by the admins' list, or else by what an import noted. */
export async function newPlaceOf(
  db: Database,
  requested: string,
  origin: string,
): Promise<NewPlace | undefined> {
  const passed = new Set<string>();
  let place: NewPlace | undefined;
  // Saving refuses a loop, but an export or a new domain can still bring one.
  for (let address = requested.replace(/^\/+/, '/'); ;) {
    const row = await redirectAt(db, pathsAt(address, origin));
    if (!row) break;
    if (passed.has(row.id)) return undefined;
    passed.add(row.id);
    address = row.target;
    const isPermanent = row.isPermanent === 1 && place?.isPermanent !== false;
    place = { address: asHeader(address, origin), isPermanent };
  }
  if (place) return place;
  const address = await movedTo(db, requested);
  // An imported page may have had the same address, and have been emptied since.
  return address === undefined || address === requested ? undefined : { address, isPermanent: true };
}

/** The old addresses that would answer for this one, the closest first. None if it is on another site. */
export function pathsAt(address: string, origin: string): string[] {
  const parsed = parseOldAddress(address, origin);
  return parsed && parsed.host === new URL(origin).hostname.replace(/^www\./, '') ? spellingsOf(parsed) : [];
}

async function redirectAt(db: Database, paths: string[]): Promise<RedirectRow | undefined> {
  if (paths.length === 0) return undefined;
  const row = await db
    .selectFrom('redirects')
    .selectAll()
    .where('path', 'in', paths)
    .orderBy('path', 'desc')
    .executeTakeFirst();
  // A page or a story may have been given the address since.
  return row && !(await isOwnAddress(db, row.path)) ? row : undefined;
}

function asHeader(target: string, origin: string): string {
  const { href, pathname, search, hash } = new URL(target, origin);
  return target.startsWith('/') ? pathname.replace(/^\/+/, '/') + search + hash : href;
}
