import { holdFilesIn } from '#server/features/base/files/hold-files.ts';
import { slugOf } from '#server/features/base/addresses/slug-of.ts';
import { holdPicturesIn } from '#server/features/base/pictures/check-picture.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { digestOf } from './journal.ts';
import type { Prepared } from './prepare-story.ts';
import type { Stored } from './store-articles.ts';

/** A page that is here keeps its slug, and the imported one gets a number. */
export async function addPage(tx: Database, page: Prepared): Promise<Stored> {
  const stem = slugOf(page.story.slug ?? '') || slugOf(page.words.title) || 'page';
  for (let number = 1; ; number++) {
    const slug = number === 1 ? stem : `${stem}-${number}`;
    const added = await tx
      .insertInto('pages')
      .values({ slug, title: '', text: '' })
      .onConflict((conflict) => conflict.doNothing())
      .returning('slug')
      .executeTakeFirst();
    if (added) return updatePage(tx, slug, page);
  }
}

export async function updatePage(tx: Database, slug: string, { words, state }: Prepared): Promise<Stored> {
  const { title, text, html } = words;
  const isDraft = state === 'live' ? 0 : 1;
  await holdPicturesIn(tx, html ?? '');
  await holdFilesIn(tx, html);
  await tx
    .updateTable('pages')
    .set({ title, text, html: html || null, isDraft })
    .where('slug', '=', slug)
    .execute();
  return { targetId: slug, stamp: digestOf(title, text, isDraft) };
}

export async function pageStamp(db: Database, slug: string): Promise<string | undefined> {
  const page = await db.selectFrom('pages').selectAll().where('slug', '=', slug).executeTakeFirst();
  return page && digestOf(page.title, page.text, page.isDraft);
}
