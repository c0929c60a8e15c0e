import { changeState, readState } from '#server/features/newsroom/articles/article-state.ts';
import { byOwner } from '#server/features/newsroom/articles/bylines-of.ts';
import { showVersion } from '#server/features/newsroom/articles/go-live.ts';
import {
  blankCopy,
  type Copy,
  isSameCopy,
  storeRevision,
} from '#server/features/newsroom/articles/revision.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { versionIn, withVersion } from './article-stamp.ts';
import { importBylines } from './import-bylines.ts';
import type { PeopleImporter } from './import-people.ts';
import type { Entry } from './journal.ts';
import { withMendedLinks } from './mend-links.ts';
import type { Prepared } from './prepare-story.ts';
import type { Stored } from './store-articles.ts';
import { isStoredAs } from './store-pages.ts';

/** What an earlier release left out of a story. Its state, access, date, address and filing are the desk's by now. */
export interface Upgrade {
  /** False if it had lost nothing. */
  isNeeded: boolean;
  changes: Partial<Copy>;
  /** That of the article when it was looked at. */
  version?: number;
}

/** The version of an article whose words and pictures are still the imported ones. Filing it elsewhere is no edit. */
export async function uneditedVersion(db: Database, { targetId, stamp }: Entry): Promise<number | undefined> {
  const { version, shownVersion } = await readState(db, targetId);
  if (version === versionIn(stamp)) return version;
  const [imported, newest] = [
    await copyAt(db, targetId, versionIn(stamp)),
    await copyAt(db, targetId, version),
  ];
  if (!imported || !newest || version !== shownVersion) return undefined;
  const { tags, publisherId, bylines } = imported;
  return isSameCopy(imported, { ...newest, tags, publisherId, bylines }) ? version : undefined;
}

export async function planUpgrade(
  db: Database,
  { targetId, stamp, version = 0 }: Entry & { version?: number },
  prepared: Prepared,
  place: string,
  people: PeopleImporter,
): Promise<Upgrade> {
  const html = await withMendedLinks(db, prepared);
  if (prepared.story.kind === 'page')
    return { isNeeded: !(await isStoredAs(db, targetId, prepared, html)), changes: {} };

  const shown = (await copyAt(db, targetId, version)) ?? blankCopy;
  const { image, imageAlt, imageCaption, ...words } = prepared.words;
  const changes: Partial<Copy> = { ...words, html, ...(image && { image, imageAlt, imageCaption }) };
  // An earlier release knew one author. A name that was taken off since has left another value here.
  const { authors, owner } = prepared.story;
  if (shown.bylines === byOwner && version === versionIn(stamp) && (authors.length > 1 || owner))
    changes.bylines = (await importBylines(prepared, place, people)).bylines;
  return { isNeeded: !isSameCopy(shown, { ...shown, ...changes }), changes, version };
}

/** Readers are not told, and the earlier text stays in the history. Undefined if it has just been edited. */
export async function upgradeArticle(
  tx: Database,
  { targetId, stamp }: Entry,
  { changes, version: seen }: Upgrade,
  act: Act,
): Promise<Stored | undefined> {
  const article = await readState(tx, targetId);
  const shown = await copyAt(tx, targetId, article.version);
  if (!shown || article.version !== seen) return undefined;
  const version = article.version + 1;
  await changeState(tx, article, { version });
  await storeRevision(tx, targetId, version, { ...shown, ...changes }, act, { isImported: true });
  await showVersion(tx, targetId, version, act, { keepsSlugs: true, isMinor: true });
  // With the terms that the import set, so that a later one still sees what the desk has decided.
  return { targetId, stamp: seen === versionIn(stamp) ? withVersion(stamp, version) : stamp };
}

function copyAt(db: Database, id: string, version: number): Promise<Copy | undefined> {
  return db
    .selectFrom('revisions')
    .select(Object.keys(blankCopy) as (keyof Copy)[])
    .where('articleId', '=', id)
    .where('version', '=', version)
    .executeTakeFirst();
}
