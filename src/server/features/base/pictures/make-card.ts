import { limits } from '#contract/limits.ts';
import { type Caller, createGate } from '#server/platform/http/gate.ts';
import type { Cutting } from './convert/convert-picture.ts';
import { decodeInTurn, runConverter } from './run-converter.ts';

/** One at a time, so that an upload waits behind one card at most. */
const converting = createGate({ running: 1, forOne: 1, waiting: 128 });

/** The picture of a link's card, from a stored picture or from a headline. */
export async function makeCard(
  task: 'card' | 'headline',
  source: Buffer,
  caller: Caller,
  cutting?: Cutting,
): Promise<Buffer> {
  const card = await converting.pass(caller, () =>
    decodeInTurn(() => runConverter(task, source, limits.pictureMemoryBytes, cutting)),
  );
  if (typeof card === 'string') throw new Error(`A card could not be made: ${card}`);
  return card;
}
