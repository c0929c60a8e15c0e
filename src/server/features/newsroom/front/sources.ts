import type { BlockOf } from '#contract/front/blocks.ts';
import {
  liveArticles,
  liveArticlesNaming,
  newestFirst,
} from '#server/features/newsroom/articles/read-articles.ts';
import { featuredIds, mostReadIds } from '#server/features/newsroom/articles/selections.ts';
import type { Database } from '#server/platform/database/tables.ts';

export type Fill = BlockOf<'stories'>['fill'];

/** The ids of live articles that could take a block's automatic places, best first. */
export type Candidates = (fill: Fill) => Promise<string[]>;

/** Each source is read once. On a section's front, the newest and the most read are the section's. */
export function candidatesFor(db: Database, section: string, most: number, now: Date): Candidates {
  const known = new Map<string, Promise<string[]>>();
  const newest: Fill = { from: 'newest', value: '' };

  async function find({ from, value }: Fill): Promise<string[]> {
    switch (from) {
      case 'none':
        return [];
      case 'newest':
        return section ? candidates({ from: 'tag', value: section }) : idsOf(newestFirst(liveArticles(db)));
      case 'featured':
        return [...(section ? [] : await featuredIds(db)), ...(await candidates(newest))];
      case 'mostRead':
        return [...(await mostReadIds(db, now, most, section)), ...(section ? await candidates(newest) : [])];
      case 'publisher':
        return idsOf(newestFirst(liveArticles(db).where('publisherId', '=', value)));
      case 'author':
        return idsOf(newestFirst(liveArticlesNaming(db, value)));
      case 'tag': {
        const tagged = db.selectFrom('articleTags').select('articleId as id').where('tag', '=', value);
        return idsOf(tagged.orderBy('postedAt', 'desc').orderBy('articleId', 'desc'));
      }
    }
  }

  async function idsOf(query: {
    limit: (count: number) => { execute: () => Promise<{ id: string }[]> };
  }): Promise<string[]> {
    return (await query.limit(most).execute()).map(({ id }) => id);
  }

  function candidates(fill: Fill): Promise<string[]> {
    const key = `${fill.from}/${fill.value}`;
    const found = known.get(key) ?? find(fill).then((ids) => [...new Set(ids)]);
    known.set(key, found);
    return found;
  }

  return candidates;
}

/** Those with a picture first, each kind in its order. */
export async function picturesFirst(db: Database, ids: string[]): Promise<string[]> {
  if (ids.length === 0) return ids;
  const rows = await db
    .selectFrom('articles')
    .innerJoin('revisions', (join) =>
      join.onRef('articleId', '=', 'articles.id').onRef('revisions.version', '=', 'shownVersion'),
    )
    .select(['articles.id', 'image'])
    .where('articles.id', 'in', ids)
    .execute();
  const pictured = new Set(rows.filter(({ image }) => image).map(({ id }) => id));
  return ids.toSorted((one, other) => Number(pictured.has(other)) - Number(pictured.has(one)));
}
