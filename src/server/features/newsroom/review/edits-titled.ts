import type { Database } from '#server/platform/database/tables.ts';
import { foldTitle } from '#server/platform/fold.ts';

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
  const words = foldTitle(typed).split(/\s+/);
  return edits
    .filter(({ title }) => {
      const folded = foldTitle(title ?? '');
      return words.every((word) => folded.includes(word));
    })
    .map(({ id }) => id);
}
