import type { Act } from '#server/platform/act.ts';
import type { Clock } from '#server/platform/clock.ts';
import type { Database } from '#server/platform/database/tables.ts';
import type { Tally } from './tally.ts';

/** One import. Its parts decide and count before they write, so a dry run takes the very same path. */
export interface Run {
  /** For reading only. */
  db: Database;
  act: Act;
  clock: Clock;
  tally: Tally;
  isDry: boolean;
  signal?: AbortSignal;
  /** One short transaction, or in a dry run nothing. */
  write: (work: (tx: Database) => Promise<unknown>) => Promise<void>;
}

/** Leaves one item out, for the reason given, while the import goes on. */
export class BadItem extends Error {}
