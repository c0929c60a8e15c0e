import { articleNamedBy } from '#contract/addresses.ts';
import { storableText } from '#contract/fields.ts';
import { idBehind } from '#server/features/base/addresses/slugs.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { liveArticles } from './read-articles.ts';

/** The live article that a reader left to pay, from the path to which they will return. */
export async function articleAt(db: Database, path: string | undefined): Promise<string | undefined> {
  const slug = storableText(articleNamedBy(path ?? '') ?? '');
  if (!slug) return undefined;
  const id = await idBehind(db, 'articles', slug);
  return (await liveArticles(db).where('id', '=', id).executeTakeFirst())?.id;
}
