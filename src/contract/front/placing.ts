import { type Block, type BlockOf, hasLapsed } from './blocks.ts';
import { frontLimits } from './forms.ts';

/** The first one's first place is the lead. */
export function takingStories(blocks: Block[]): BlockOf<'hero' | 'stories'>[] {
  return blocks
    .filter((block) => block.kind === 'hero' || block.kind === 'stories')
    .filter(({ isHidden }) => !isHidden);
}

/** The story leaves any other block that it was chosen for. */
export function withStoryFirst(blocks: Block[], id: string, blockId: string | undefined, now: Date): Block[] {
  return blocks.map((block) =>
    block.kind === 'stories' && block.id === blockId ? ledBy(block, id, now) : without(block, id),
  );
}

function ledBy(block: BlockOf<'stories'>, id: string, now: Date): Block {
  return {
    ...block,
    articleIds: [...new Set([id, ...block.articleIds])].slice(0, frontLimits.stories),
    choices: block.choices.map((choice) =>
      choice.articleId === id && hasLapsed(choice, now) ? { ...choice, until: null } : choice,
    ),
  };
}

export function without(block: Block, id: string): Block {
  return block.kind === 'stories'
    ? { ...block, articleIds: block.articleIds.filter((each) => each !== id) }
    : block;
}
