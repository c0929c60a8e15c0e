import { areSame, type Block } from '#contract/front/blocks.ts';
import { t } from '#contract/messages.ts';
import { nameOf } from '#web/features/newsroom/front/block-names.ts';

export function blockIn(blocks: Block[], id: string): Block | undefined {
  return blocks.find((block) => block.id === id);
}

/** Those of `blocks` that `others` has too, in their own order. */
export function sharedWith(blocks: Block[], others: Block[]): Block[] {
  return blocks.filter(({ id }) => blockIn(others, id));
}

export function isReordered(before: Block[], after: Block[]): boolean {
  const earlier = sharedWith(before, after);
  return sharedWith(after, before).some(({ id }, index) => id !== earlier[index]?.id);
}

/** What turns one front into another, a sentence for each block. */
export function differences(before: Block[], after: Block[]): string[] {
  const removed = before.filter(({ id }) => !blockIn(after, id));
  return [
    ...after.flatMap((block) => changeOf(blockIn(before, block.id), block) ?? []),
    ...removed.map((block) => t('Removed “{name}”.', { name: nameOf(block) })),
    ...(isReordered(before, after) ? [t('Changed the order.')] : []),
  ];
}

function changeOf(before: Block | undefined, after: Block): string | undefined {
  const name = nameOf(after);
  if (!before) return t('Added “{name}”.', { name });
  if (areSame(before, after)) return undefined;
  if (before.isHidden !== after.isHidden)
    return after.isHidden ? t('Hid “{name}”.', { name }) : t('Showed “{name}”.', { name });
  return before.title === after.title
    ? t('Changed “{name}”.', { name })
    : t('Renamed “{earlier}” to “{name}”.', { earlier: nameOf(before), name });
}

const mostTold = 4;

export function inBrief(sentences: string[]): string {
  const count = sentences.length - mostTold;
  const more =
    count > 0 ? [t('{count, plural, one {And # more change.} other {And # more changes.}}', { count })] : [];
  return [...sentences.slice(0, mostTold), ...more].join(' ');
}
