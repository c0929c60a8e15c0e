import { type Block, blockList } from '#contract/front/blocks.ts';
import { areSame } from './stored-fronts.ts';

const clash = Symbol('clash');

/** Two editors' changes to the same blocks as one, or undefined if either would undo the other's. */
export function mergeBlocks(base: Block[], mine: Block[], theirs: Block[]): Block[] | undefined {
  const order = mergeOrder(idsOf(base), idsOf(mine), idsOf(theirs));
  if (order === clash) return undefined;
  const merged = order.map((id) => {
    const [was, my, their] = [base, mine, theirs].map((blocks) => blocks.find((block) => block.id === id));
    return was && my && their ? mergeFields(was, my, their) : whicheverChanged(was, my, their);
  });
  // Each may have added a block of which there can be only one.
  return merged.includes(clash) ? undefined : blockList.safeParse(merged.filter(Boolean)).data;
}

function idsOf(blocks: Block[]): string[] {
  return blocks.map(({ id }) => id);
}

function whicheverChanged<Value>(was: Value, mine: Value, theirs: Value): Value | typeof clash {
  if (areSame(mine, was) || areSame(mine, theirs)) return theirs;
  return areSame(theirs, was) ? mine : clash;
}

type Fields = Record<string, unknown>;

function mergeFields(was: Fields, mine: Fields, theirs: Fields): Fields | typeof clash {
  const names = Object.keys({ ...mine, ...theirs });
  const fields = names.map((name) => [name, whicheverChanged(was[name], mine[name], theirs[name])] as const);
  return fields.some(([, value]) => value === clash) ? clash : Object.fromEntries(fields);
}

/** Every id that either still has. One that only one of them has follows the block that it follows there. */
function mergeOrder(base: string[], mine: string[], theirs: string[]): string[] | typeof clash {
  const keptByBoth = (ids: string[]): string[] =>
    ids.filter((id) => [base, mine, theirs].every((list) => list.includes(id)));
  const order = whicheverChanged(keptByBoth(base), keptByBoth(mine), keptByBoth(theirs));
  if (order === clash) return clash;
  for (const ids of [theirs, mine]) {
    for (const [index, id] of ids.entries())
      if (!order.includes(id)) order.splice(order.indexOf(ids[index - 1] ?? '') + 1, 0, id);
  }
  return order;
}
