import type { Database } from '#server/platform/database/tables.ts';
import { titleHoldsWords } from '#server/platform/fold.ts';

/** The articles whose edit has every typed word in its title. Only approved titles are stored folded, and edits are few. */
export async function editsTitled(db: Database, typed: string): Promise<string[]> {
  const edits = await db
    .selectFrom('articles')
    .select((eb) => [
      'id',
      eb
        .selectFrom('revisions')
        .select('title')
        .whereRef('articleId', '=', 'articles.id')
        .whereRef('revisions.version', '=', 'articles.version')
        .as('title'),
    ])
    // The condition of the index `articles_edited`.
    .whereRef('version', '>', 'shownVersion')
    .execute();
  return edits.filter(({ title }) => titleHoldsWords(title ?? '', typed)).map(({ id }) => id);
}
