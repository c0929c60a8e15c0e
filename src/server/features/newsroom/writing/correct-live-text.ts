import type { Answer } from '#contract/api.ts';
import type { ArticleEdit } from '#contract/calls/writing.ts';
import { t } from '#contract/messages.ts';
import { type WholeRow, wholeRows } from '#server/features/newsroom/articles/article-rows.ts';
import { showVersion } from '#server/features/newsroom/articles/go-live.ts';
import {
  blankCopy,
  type Copy,
  isSameCopy,
  reviseCopy,
  staleEdit,
  storeRevision,
} from '#server/features/newsroom/articles/revision.ts';
import type { Act } from '#server/platform/act.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { inTransaction, record } from '#server/platform/events.ts';
import { conflict } from '#server/platform/http/problem.ts';
import type { Terms } from './read-terms.ts';
import { setTerms, setTermsAlone, setTiming } from './set-terms.ts';

const fields = Object.keys(blankCopy) as (keyof Copy)[];

/** Puts an editor's edit live from under an author's edit, which stays the newest version and stays unpublished. */
export async function correctLiveText(
  db: Database,
  newest: WholeRow,
  edit: ArticleEdit,
  terms: Terms,
  act: Act,
): Promise<Answer<'PATCH /myArticles/:id'>> {
  const { id } = newest;
  const live = await wholeRows(db, 'shownVersion').where('articles.id', '=', id).executeTakeFirst();
  if (!live) throw staleEdit();
  const corrected = edit.basis
    ? await reviseCopy(db, live, edit)
    : await withoutEchoes(db, live, newest, edit);
  if (isSameCopy(corrected, live)) {
    const modifiedCount = await setTermsAlone(db, newest, terms, act);
    return { modifiedCount, version: live.shownVersion, awaitsReview: false };
  }
  const edited = edit.basis ? live.shownVersion : newest.version;
  if (edit.version !== undefined && edit.version !== edited) throw staleEdit();
  if (!edit.basis && edit.version !== undefined && corrected.text !== live.text) {
    throw conflict(
      t(
        'The version that you edited was sent back to its author. Name a basis to say which text you mean to publish.',
      ),
      'basis-needed',
    );
  }

  const [liveVersion, version] = [newest.version + 1, newest.version + 2];
  await inTransaction(db, async (tx) => {
    const { numUpdatedRows } = await tx
      .updateTable('articles')
      .set({ version })
      .where('id', '=', id)
      .where('version', '=', newest.version)
      .where('status', '=', newest.status)
      .where('revisionStatus', '=', newest.revisionStatus)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw staleEdit();
    await storeRevision(tx, id, liveVersion, corrected, act);
    await storeRevision(tx, id, version, withCorrection(newest, live, corrected), act, {
      isCarriedOver: true,
    });
    await setTerms(tx, id, terms, act);
    await showVersion(tx, id, liveVersion, act, terms);
    await record(tx, act, 'article.edited', id, { title: corrected.title, joinsQueue: false, isEdit: true });
    await setTiming(tx, id, terms, act);
    await record(tx, act, 'article.copyEdited', id, {
      fromVersion: live.shownVersion,
      toVersion: liveVersion,
    });
  });
  return { modifiedCount: 1, version: liveVersion, awaitsReview: false };
}

/** A client that names no basis may be sending back the author's edit as it read it, and that is no correction. */
async function withoutEchoes(db: Database, live: Copy, authors: Copy, edit: ArticleEdit): Promise<Copy> {
  const [corrected, sent] = [await reviseCopy(db, live, edit), await reviseCopy(db, authors, edit)];
  const echoed = fields.filter((field) => sent[field] === authors[field]);
  const areWordsEchoed = echoed.includes('text') && (authors.text !== live.text || echoed.includes('html'));
  const { text, html } = areWordsEchoed ? live : corrected;
  return { ...corrected, ...Object.fromEntries(echoed.map((field) => [field, live[field]])), text, html };
}

/** What the author left alone takes the correction, so that approving their edit does not undo it. */
function withCorrection(authors: Copy, live: Copy, corrected: Copy): Copy {
  const changed = fields.filter((field) => authors[field] !== live[field]);
  const { text, html } = changed.includes('text') || changed.includes('html') ? authors : corrected;
  return { ...corrected, ...Object.fromEntries(changed.map((field) => [field, authors[field]])), text, html };
}
