import { changeState, readState } from '#server/features/newsroom/articles/article-state.ts';
import { byOwner } from '#server/features/newsroom/articles/bylines-of.ts';
import { showVersion } from '#server/features/newsroom/articles/go-live.ts';
import { blankCopy, type Copy, isSameCopy, storeRevision } from '#server/features/newsroom/articles/revision.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { isSameText, stampOf, withVersion } from './article-stamp.ts';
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
}

export async function planUpgrade(
  db: Database,
  { targetId }: Entry,
  prepared: Prepared,
  place: string,
  people: PeopleImporter,
): Promise<Upgrade> {
  const html = await withMendedLinks(db, prepared);
  if (prepared.story.kind === 'page') return { isNeeded: !(await isStoredAs(db, targetId, prepared, html)), changes: {} };

  const shown = await shownCopy(db, targetId);
  const { image, imageAlt, imageCaption, ...words } = prepared.words;
  const changes: Partial<Copy> = { ...words, html, ...(image && { image, imageAlt, imageCaption }) };
  // An earlier release knew one author. A name that was taken off since has left another value here.
  const { authors, owner } = prepared.story;
  if (shown.bylines === byOwner && (authors.length > 1 || owner))
    changes.bylines = (await importBylines(prepared, place, people)).bylines;
  return { isNeeded: !isSameCopy(shown, { ...shown, ...changes }), changes };
}

/** Readers are not told, and the earlier text stays in the history. Undefined if it has just been edited. */
export async function upgradeArticle(
  tx: Database,
  { targetId, stamp }: Entry,
  { changes }: Upgrade,
  act: Act,
): Promise<Stored | undefined> {
  const article = await readState(tx, targetId);
  if (!isSameText(stamp, stampOf(article))) return undefined;
  const version = article.version + 1;
  await changeState(tx, article, { version });
  const copy = { ...(await shownCopy(tx, targetId)), ...changes };
  await storeRevision(tx, targetId, version, copy, act, { isImported: true });
  await showVersion(tx, targetId, version, act, { keepsSlugs: true, isMinor: true });
  // With the terms that the import set, so that a later one still sees what the desk has decided.
  return { targetId, stamp: withVersion(stamp, version) };
}

function shownCopy(db: Database, id: string): Promise<Copy> {
  return db
    .selectFrom('revisions')
    .select(Object.keys(blankCopy) as (keyof Copy)[])
    .where('articleId', '=', id)
    .where('version', '=', db.selectFrom('articles').select('shownVersion').where('id', '=', id))
    .executeTakeFirstOrThrow();
}
