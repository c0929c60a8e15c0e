import { type Block, mainFrontKinds, tidy } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { checkPicture } from '#server/features/base/pictures/check-picture.ts';
import { peopleWith } from '#server/features/newsroom/articles/named-people.ts';
import type { Database } from '#server/platform/database/tables.ts';
import { invalidField } from '#server/platform/http/problem.ts';

/** Blocks as they are stored. Call this inside the transaction, which keeps their pictures from a clean-up. */
export async function storable(tx: Database, section: string, blocks: Block[]): Promise<Block[]> {
  const misplaced = section ? blocks.find(({ kind }) => mainFrontKinds.includes(kind)) : undefined;
  if (misplaced)
    throw invalidField(
      'blocks',
      t('Only the front page can have a block of the kind “{kind}”', { kind: misplaced.kind }),
    );
  const tidied = tidy(blocks);
  for (const block of tidied) {
    if (block.kind === 'stories')
      for (const { picture } of block.choices) await checkPicture(tx, 'blocks', picture);
  }
  return tidied;
}

export function storiesNamedBy(blocks: Block[]): string[] {
  const ids = blocks.flatMap((block) => {
    if (block.kind === 'banner') return block.articleId ?? [];
    return block.kind === 'stories' ? block.articleIds : [];
  });
  return [...new Set(ids)];
}

/** The names of the publishers and authors that blocks fill from, by id. */
export async function sourceNames(db: Database, blocks: Block[]): Promise<Record<string, string>> {
  const ids = sourcesOf(blocks);
  if (ids.length === 0) return {};
  const publishers = await db
    .selectFrom('publishers')
    .select(['id', 'name'])
    .where('id', 'in', ids)
    .execute();
  return Object.fromEntries(
    [...publishers, ...(await peopleWith(db, ids))].map(({ id, name }) => [id, name]),
  );
}

function sourcesOf(blocks: Block[]): string[] {
  return blocks.flatMap((block) =>
    block.kind === 'stories' && ['publisher', 'author'].includes(block.fill.from) ? block.fill.value : [],
  );
}

/** A script has no preview in which to notice a wrong id. What the front names already may have been deleted since. */
export async function refuseUnknownIds(tx: Database, blocks: Block[], present: Block[]): Promise<void> {
  const ids = storiesNamedBy(blocks);
  const found =
    ids.length > 0 ? await tx.selectFrom('articles').select('id').where('id', 'in', ids).execute() : [];
  const stories = new Set([...found.map(({ id }) => id), ...storiesNamedBy(present)]);
  const story = ids.find((id) => !stories.has(id));
  if (story !== undefined)
    throw invalidField('blocks', t('There is no article with the id “{id}”', { id: story }));

  const sources = new Set([...Object.keys(await sourceNames(tx, blocks)), ...sourcesOf(present)]);
  const source = sourcesOf(blocks).find((id) => !sources.has(id));
  if (source !== undefined)
    throw invalidField('blocks', t('There is no publisher or author with the id “{id}”', { id: source }));
}
