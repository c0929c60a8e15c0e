import { areSame, type Block, blockList } from './blocks.ts';

const clash = Symbol('clash');

type Side = 'mine' | 'theirs';

/** Two editors' changes to the same blocks as one. Where either would undo the other's, it takes a `winner`. */
export function mergeBlocks(
  base: Block[],
  mine: Block[],
  theirs: Block[],
  winner?: Side,
): Block[] | undefined {
  const order = mergeOrder(idsOf(base), idsOf(mine), idsOf(theirs), winner);
  if (order === clash) return undefined;
  const merged = order.map((id) => {
    const [was, my, their] = [base, mine, theirs].map((blocks) => blocks.find((block) => block.id === id));
    return was && my && their
      ? mergeFields(was, my, their, winner)
      : whicheverChanged(was, my, their, winner);
  });
  // Each may have added a block of which there can be only one.
  return merged.includes(clash) ? undefined : blockList.safeParse(merged.filter(Boolean)).data;
}

function idsOf(blocks: Block[]): string[] {
  return blocks.map(({ id }) => id);
}

function whicheverChanged<Value>(
  was: Value,
  mine: Value,
  theirs: Value,
  winner?: Side,
): Value | typeof clash {
  if (areSame(mine, was) || areSame(mine, theirs)) return theirs;
  if (areSame(theirs, was)) return mine;
  return winner ? { mine, theirs }[winner] : clash;
}

type Fields = Record<string, unknown>;

function mergeFields(was: Fields, mine: Fields, theirs: Fields, winner?: Side): Fields | typeof clash {
  const names = Object.keys({ ...mine, ...theirs });
  const fields = names.map(
    (name) => [name, whicheverChanged(was[name], mine[name], theirs[name], winner)] as const,
  );
  return fields.some(([, value]) => value === clash) ? clash : Object.fromEntries(fields);
}

/** Every id that either still has. One that only one of them has follows the block that it follows there. */
function mergeOrder(
  base: string[],
  mine: string[],
  theirs: string[],
  winner?: Side,
): string[] | typeof clash {
  const keptByBoth = (ids: string[]): string[] =>
    ids.filter((id) => [base, mine, theirs].every((list) => list.includes(id)));
  const order = whicheverChanged(keptByBoth(base), keptByBoth(mine), keptByBoth(theirs), winner);
  if (order === clash) return clash;
  for (const ids of [theirs, mine]) {
    for (const [index, id] of ids.entries())
      if (!order.includes(id)) order.splice(order.indexOf(ids[index - 1] ?? '') + 1, 0, id);
  }
  return order;
}
