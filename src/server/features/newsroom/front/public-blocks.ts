import { type Block, hasLapsed } from '#contract/front/blocks.ts';
import { placesIn } from '#contract/front/forms.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { storiesNamedBy } from './check-blocks.ts';

/** All that a reader may know of a front: no hidden block, and no word about a story that is not shown. */
export async function publicBlocks(db: Database, blocks: Block[], now: Date): Promise<Block[]> {
  const shown = blocks.filter(({ isHidden }) => !isHidden);
  const live = await liveAmong(db, storiesNamedBy(shown));
  return shown.flatMap((block): Block | Block[] => {
    if (block.kind === 'banner')
      return hasLapsed(block, now) || (block.articleId && !live.has(block.articleId)) ? [] : block;
    if (block.kind !== 'stories') return block;
    const lapsed = block.choices.filter((choice) => hasLapsed(choice, now)).map(({ articleId }) => articleId);
    const articleIds = block.articleIds
      .filter((id) => live.has(id) && !lapsed.includes(id))
      .slice(0, placesIn(block));
    return {
      ...block,
      articleIds,
      choices: block.choices.filter(({ articleId }) => articleIds.includes(articleId)),
    };
  });
}

/** Given the status as a condition, SQLite would walk every live article to find the few. */
async function liveAmong(db: Database, ids: string[]): Promise<Set<string>> {
  if (ids.length === 0) return new Set();
  const rows = await db.selectFrom('articles').select(['id', 'status']).where('id', 'in', ids).execute();
  return new Set(rows.filter(({ status }) => status === 'approved').map(({ id }) => id));
}
