import { t } from '#contract/messages.ts';
import type { PreparedPicture } from '#server/features/base/pictures/convert/convert-picture.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Settings } from '#server/platform/settings.ts';
import { BadItem } from '../run.ts';
import type { SourceFile } from '../source.ts';

/** What the import of an export knows so far. A dry run fills it alike, which is why it reports alike. */
export interface Arrival {
  db: Database;
  act: Act;
  /** From an id in the export to the id here. They differ where an address or a name was known already. */
  ids: Record<
    'users' | 'guests' | 'publishers' | 'articles' | 'comments' | 'subscriptions' | 'payments' | 'statements',
    Map<string, string>
  >;
  /** Unique values that earlier records have taken, with their ids. */
  claims: Map<string, string>;
  /** The ids of the lists that come in. */
  lists: Set<string>;
  pictures: Set<string>;
  tags: Set<string>;
  settings: Settings;
  findFile: (path: string) => SourceFile;
  readFile: (path: string) => Promise<Buffer>;
  storePicture: (id: string, picture: PreparedPicture) => Promise<unknown>;
  pictureStore: 'disk' | 's3';
  warn: (warning: string) => void;
}

/** What a record needs written. One that is here already has no plan. */
export interface Plan {
  isUpdate?: boolean;
  /** Names a record that a later import must not bring back once it is deleted here. */
  once?: string;
  /** For work that must not hold a transaction up. */
  prepare?: () => Promise<unknown>;
  write: (tx: Database) => Promise<unknown>;
  /** An article that is to be public. */
  goesLive?: string;
}

export function optionalId({ ids }: Arrival, kind: keyof Arrival['ids'], id: string | null): string | null {
  return id === null ? null : (ids[kind].get(id) ?? null);
}

export function requiredId(arrival: Arrival, kind: keyof Arrival['ids'], id: string): string {
  const known = optionalId(arrival, kind, id);
  if (known === null)
    throw new BadItem(t('it needs {id} of {kind}.jsonl, which did not come in', { id, kind }));
  return known;
}

/** Whether the export has had a record with one of these unique values before. */
export function isRepeated({ claims }: Arrival, ...values: string[]): boolean {
  if (values.some((value) => claims.has(value))) return true;
  for (const value of values) claims.set(value, '');
  return false;
}

export async function exists(query: { executeTakeFirst: () => Promise<unknown> }): Promise<boolean> {
  return (await query.executeTakeFirst()) !== undefined;
}

export function flag(isSet: boolean): 0 | 1 {
  return isSet ? 1 : 0;
}
